/* The steps from a position to its next digit or to the solution, for a person or a program. */
#ifndef LOGIC_PATH_H
#define LOGIC_PATH_H

#include "logic/ladder.h"
#include "write/text.h"

typedef struct Lesson {
    Ladder *ladder;
    const Board *puzzle;
    const Grid *solution;
    bool to_the_end;
    Position position; /* before `step` */
    const Step *step;  /* NULL at the start */
    unsigned number;   /* of that step */
} Lesson;

/* Takes the present step and finds the next. False if the lesson is over. */
bool lesson_advance(Lesson *lesson);

/* The present step in words, all on one line. */
void lesson_write_text(Buffer *out, const Lesson *lesson);

/* All the steps, as a JSON array. */
void lesson_write_json(Buffer *out, Lesson *lesson);

/* All the steps, numbered, in lines of at most 80 columns. With a style, each step that is not in a
 * run of singles is shown on the grid of marks. */
void lesson_write_prose(Buffer *out, Lesson *lesson, const Style *grids);

#endif
