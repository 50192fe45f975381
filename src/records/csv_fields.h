/* Records whose fields are parted by one character, and may be quoted as in RFC 4180. */
#ifndef RECORDS_CSV_FIELDS_H
#define RECORDS_CSV_FIELDS_H

#include "records/column.h"
#include "records/scan.h"

typedef struct CsvShape {
    bool has_header; /* without one, each record shows its own separator */
    char separator;  /* the header's; 0 if that has a single name */
    size_t width;    /* the header's number of fields, or else the highest number asked for */
} CsvShape;

typedef struct CsvCut {
    const char *end;   /* see Window */
    bool awaits_quote; /* no other byte can bring the end nearer */
    bool is_ragged;    /* it has more or fewer fields than the header */
} CsvCut;

/* Cuts off a header, and sets the shape and the columns' numbers. If it does not name each column
 * once, `fault` says so; otherwise that is left empty. */
const char *csv_fields_read_header(Window window, CsvShape *shape, Columns *columns, Buffer *fault);

/* Cuts off a record, and sets each column's text or fault. */
CsvCut csv_fields_pick(Window window, const CsvShape *shape, Columns *columns);

#endif
