/* A column that is asked for, and its field in the latest record. */
#ifndef RECORDS_COLUMN_H
#define RECORDS_COLUMN_H

#include "base/buffer.h"
#include "base/span.h"

typedef struct Column {
    const char *name; /* as the user gave it: `puzzle`, `reply.text` or `2` */
    bool is_named;    /* it is not a number */
    size_t number;    /* from 1; a name gets it from the header */

    Span text;      /* of the field, without its quotes and escapes */
    Buffer fault;   /* why there is no such text; otherwise empty */
    Buffer decoded; /* holds the text if it differs from the record's bytes */
} Column;

enum { MOST_COLUMNS = 2 };

typedef struct Columns {
    Column list[MOST_COLUMNS];
    size_t count;
} Columns;

/* A name of digits alone is a number. */
Column column_named(const char *name);

/* Gives every column the same fault. */
void column_fail_all(Columns *columns, const char *fault);

/* Adds a name to the list that ends a message, or dots if it has grown too long. */
void column_list_name(Buffer *message, Span name, bool is_first);

#endif
