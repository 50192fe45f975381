/* What kind of line one that is no run is, and its cells. */
#ifndef READ_CLASSIFY_H
#define READ_CLASSIFY_H

#include "read/row.h"

/* Reads `text`, which is `line` or a part of it. */
RowKind classify_line(Span text, Span line, Row *row);

/* The short cut for a line of nine cells and nothing else, which is a ROW_OF_GRID. */
bool classify_clean_row(Span text, Row *row);

/* Finds the next innermost pair of brackets in `rest` that holds a list of cells, and moves `rest`
 * past it. ROW_TEXT if there is none. */
RowKind classify_list(Span *rest, Span line, Row *row);

#endif
