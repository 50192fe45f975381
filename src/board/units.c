#include "board/units.h"

#define EACH_OF_NINE(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7), f(8)
#define TRIAD(first, step) (first), (first) + (step), (first) + 2 * (step)

/* Nine cells as three triads: `step` leads to the next cell, `stride` to the next triad. */
#define UNIT(first, step, stride) \
    { TRIAD(first, step), TRIAD((first) + (stride), step), TRIAD((first) + 2 * (stride), step) }
#define ROW(n) UNIT(9 * (n), 1, 3)
#define COLUMN(n) UNIT(n, 9, 27)
#define BOX(n) UNIT((n) / 3 * 27 + (n) % 3 * 3, 1, 9)

const uint8_t units_cells[UNIT_COUNT][SIDE] = {EACH_OF_NINE(ROW), EACH_OF_NINE(COLUMN),
                                               EACH_OF_NINE(BOX)};

#define UNITS_AT(row, column) \
    { FIRST_ROW + (row), FIRST_COLUMN + (column), FIRST_BOX + (row) / 3 * 3 + (column) / 3 }
#define UNITS_OF_TRIAD(row, first) \
    UNITS_AT(row, first), UNITS_AT(row, (first) + 1), UNITS_AT(row, (first) + 2)
#define UNITS_OF_ROW(row) UNITS_OF_TRIAD(row, 0), UNITS_OF_TRIAD(row, 3), UNITS_OF_TRIAD(row, 6)

const uint8_t units_of_cell[CELL_COUNT][UNITS_PER_CELL] = {EACH_OF_NINE(UNITS_OF_ROW)};

void units_prune_givens(const Board *puzzle, Board *marks) {
    Candidates givens[UNIT_COUNT] = {0};
    for (Unit unit = 0; unit < UNIT_COUNT; unit++)
        for (unsigned i = 0; i < SIDE; i++) {
            const Candidates set = puzzle->cells[units_cells[unit][i]];
            if (candidates_are_single(set))
                givens[unit] |= set;
        }
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        const uint8_t *units = units_of_cell[cell];
        const Candidates seen = givens[units[0]] | givens[units[1]] | givens[units[2]];
        const Candidates set = puzzle->cells[cell];
        marks->cells[cell] = candidates_are_single(set) ? set : candidates_without(set, seen);
    }
}
