/* Eureka notation, in which forums write chains. */
#ifndef EXPLAIN_SENTENCES_EUREKA_H
#define EXPLAIN_SENTENCES_EUREKA_H

#include "base/buffer.h"
#include "logic/step.h"

/* Writes nothing, and returns false, unless the step is one line of alternating links. */
bool eureka_write(Buffer *out, const Step *step, const Position *position);

#endif
