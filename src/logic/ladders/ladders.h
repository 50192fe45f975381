/* The ladders by name. */
#ifndef LOGIC_LADDERS_LADDERS_H
#define LOGIC_LADDERS_LADDERS_H

#include "logic/ladders/explainer.h"
#include "logic/ladders/player.h"

typedef enum LadderKind { LADDER_PLAYER, LADDER_EXPLAINER, LADDER_COUNT } LadderKind;

extern const char *const ladders_names[LADDER_COUNT];

/* A copy of the ladder, which may leave out the techniques that assume a single solution. */
Ladder ladders_get(LadderKind kind, bool with_uniqueness);

/* The usual ladder, unless only the other has the technique. TECHNIQUE_COUNT stands for none. */
LadderKind ladders_with(Technique technique, LadderKind usual);

#endif
