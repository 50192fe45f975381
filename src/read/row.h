/* A line that is not a run: a row of a grid, a whole puzzle with separators, a border or text. */
#ifndef READ_ROW_H
#define READ_ROW_H

#include "read/results.h"

/* A line with more cells than this cannot be part of a grid, even in a padded sheet. */
enum { WIDEST_ROW = 32 };

typedef enum RowKind {
    ROW_EMPTY,  /* only spaces */
    ROW_BORDER, /* no digits and no words */
    ROW_TEXT,
    ROW_OF_GRID,   /* of any length: whether it is a bad row depends on its neighbours */
    ROW_OF_PUZZLE, /* all 81 cells, or meant to be */
} RowKind;

typedef struct Row {
    uint64_t line;
    unsigned count;   /* of cells; only the first 81 are kept */
    unsigned givens;  /* cells that have a digit */
    unsigned words;   /* groups of symbols between spaces or separators */
    unsigned symbols; /* digits and written blanks; more than `count` for pencil marks */
    Blanks blanks;
    char foreign; /* the character that keeps this from being a row, or 0 */
    size_t foreign_column;

    bool pencil_marks;
    bool uneven;            /* 81 cells in nine words, but not nine in each */
    bool has_word_for_cell; /* nine fields, and one of them a word such as N/A */
    bool is_number;         /* only numerals, as a count is */
    bool may_be_title;      /* a date, or cells after a label or before a remark */
    bool unsure_blanks;     /* spaces were taken for blanks with no frame to measure them by */
    bool fits_by_column;    /* only digits and spaces, at most nine wide: see `columns` */
    bool has_space;         /* within those nine columns */
    char columns[SIDE];     /* the line padded with spaces */

    /* What stood between the row before and this one. Set by the block. */
    uint8_t empty_lines_before;
    bool border_before;

    Candidates cells[CELL_COUNT];
} Row;

/* The sides of the larger boards that people play. */
static inline bool row_is_of_larger_board(unsigned cells) {
    return cells == 12 || cells == 16 || cells == 25;
}

static inline bool row_is_near_puzzle(const Row *row) {
    return row->count + SIDE >= CELL_COUNT && row->count <= CELL_COUNT + SIDE;
}

/* Adds the fault of a row that should have had `needed` cells. */
void row_add_fault(const Row *row, unsigned needed, Finds *finds);

/* Adds the puzzle or the fault of a ROW_OF_PUZZLE. */
void row_add_puzzle(const Row *row, Finds *finds);

#endif
