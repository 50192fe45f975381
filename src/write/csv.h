/* Answers for programs: CSV and JSON, with the same fields in the same order. */
#ifndef WRITE_CSV_H
#define WRITE_CSV_H

#include "write/record.h"

/* The first answer comes with the header. */
void records_write_csv(Buffer *out, const Answer *answer, const Presentation *how);

void records_write_json(Buffer *out, const Answer *answer, const Presentation *how);

#endif
