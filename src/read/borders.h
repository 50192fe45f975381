/* Takes the rows out of a block that only its other rows show to be no rows: borders drawn with a
 * blank's symbol, headers and spacing. */
#ifndef READ_BORDERS_H
#define READ_BORDERS_H

#include "read/row.h"

/* The rows of a block that are being settled. */
typedef struct Rows {
    Row *at;
    size_t count;
    unsigned commonest; /* number of cells in a row */
    unsigned width;     /* what a row must have: see grid_row_fits */
    Blanks blanks;      /* that the rows with digits use */
} Rows;

/* A line without digits is a row only in the blank that the other rows use. */
bool sift_is_border(const Row *row, Blanks used);

void sift_borders(Rows *rows);
void sift_headers_and_spacers(Rows *rows);

#endif
