/* The ways in which a row's cells are set apart: not at all, as words, as fields, or by column. */
#ifndef READ_CELLS_H
#define READ_CELLS_H

#include "read/row.h"

/* Fills in the cells of a row, and their counts, from trimmed text. The row is zeroed but for its
 * foreign character, which counts as a cell. */
void cells_read(Span text, Row *row);

/* Replaces the cells of a row with nine symbols, among which a space is a blank. */
void cells_read_columns(const char columns[SIDE], Row *row);

#endif
