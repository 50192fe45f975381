/* Records that are JSON objects: one on each line, spread over lines, or all in one array. */
#ifndef RECORDS_JSON_FIELDS_H
#define RECORDS_JSON_FIELDS_H

#include "records/column.h"
#include "records/scan.h"

/* Cuts off a record, sound or not: with its line, or in an array before the comma or bracket. */
const char *json_fields_cut(Window window, bool in_array);

/* Sets each column's text or fault. A name is a path of keys, and of indexes from 0, as in
 * `choices.0.text`; a number counts the record's members from 1. A string gives its characters,
 * null gives none, and any other value is given as it is written. */
void json_fields_pick(Span record, Columns *columns);

#endif
