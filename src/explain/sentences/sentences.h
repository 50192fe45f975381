/* A step in sentences that a player can check against the marks on paper. */
#ifndef EXPLAIN_SENTENCES_SENTENCES_H
#define EXPLAIN_SENTENCES_SENTENCES_H

#include "board/names.h"
#include "logic/step.h"

/* Why the step holds in the position before it, and what follows. A line break parts the links of a
 * chain and the cases of a list; there is none at the end. */
void sentences_of_step(Buffer *out, const Step *step, const Position *position);

/* For a run of singles: "r1c2=7 (only place in box 1)". */
void sentences_of_single(Buffer *out, const Step *step);

/* The parts of sentences_of_step that have files of their own. */
void sentences_of_uniqueness(Buffer *out, const Step *step, const Position *position);
void sentences_of_aligned(Buffer *out, const Step *step, const Position *position);
void sentences_of_chain(Buffer *out, const Proof *proof);

/* "r1c2 {3,5} and r1c4 {5,8}" */
void sentences_list_with_marks(Buffer *out, CellSet cells, const Position *position);

#endif
