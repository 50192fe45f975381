/* A hint's steps as the parts of a record: as facts, in prose or in pictures. */
#ifndef EXPLAIN_STEP_FACTS_H
#define EXPLAIN_STEP_FACTS_H

#include "explain/hint.h"
#include "write/record.h"

extern const Field step_facts_fields[];

Parts step_facts_parts(Hint *hint);

#endif
