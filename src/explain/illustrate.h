/* The pictures of a hint's steps. */
#ifndef EXPLAIN_ILLUSTRATE_H
#define EXPLAIN_ILLUSTRATE_H

#include "explain/hint.h"
#include "write/steps/illustration.h"

/* Of the present step, as far as it is to be revealed, with no heading or text. */
void illustrate_step(const Hint *hint, Illustration *shown);

/* The next picture with its words: the mistakes, a step, a run of singles or the solution. The
 * words last until the next call. False after the last. */
bool illustrate_next(Hint *hint, Illustration *shown);

#endif
