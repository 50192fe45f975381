/* What a picture of a board shows, be it drawn in text or in lines and ink. */
#ifndef WRITE_FIGURE_H
#define WRITE_FIGURE_H

#include "board/cell_set.h"

/* How a board is set out in text. The last two have a box around it. */
typedef enum Layout { LAYOUT_LINE, LAYOUT_ROWS, LAYOUT_GRID, LAYOUT_CANDIDATES } Layout;

static inline bool layout_is_boxed(Layout layout) {
    return layout >= LAYOUT_GRID;
}

typedef struct Style {
    bool colour;
    bool unicode; /* for the lines of boxes */
} Style;

/* A step, on a grid of marks. Signs show it, so that it needs no colour. */
typedef struct Highlights {
    char signs[CELL_COUNT]; /* in front of a cell of the pattern, or else 0 */
    Board pattern, removed, placed;
    Board alone; /* other marks that would look like a digit written in */
} Highlights;

typedef struct Figure {
    const Board *puzzle; /* tells the givens from the cells that were solved */
    const Grid *grid;    /* the digits to show, or NULL to show `marks` */
    const Board *marks;
    CellSet trouble;
    const Highlights *highlights; /* may be NULL */
    Style style;
} Figure;

#endif
