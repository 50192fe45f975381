/* Ratings and steps as the facts of a record. */
#ifndef EXPLAIN_FACTS_H
#define EXPLAIN_FACTS_H

#include "logic/ladders/rating.h"
#include "logic/path.h"
#include "write/record.h"

enum { DIFFICULTY_FIELD_COUNT = 5 };

extern const Field facts_difficulty_fields[DIFFICULTY_FIELD_COUNT + 1];
void facts_of_difficulty(const Difficulty *difficulty, Fact facts[DIFFICULTY_FIELD_COUNT]);

/* Of the path's present step. Its sentences are kept in `text`. */
extern const Field facts_step_fields[];
void facts_of_step(const Path *path, Buffer *text, Fact facts[MOST_PART_FIELDS]);

#endif
