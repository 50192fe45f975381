/* A puzzle as a person has it on paper: the digits written in, and pencil marks in the other cells.
 * Unlike on an engine's board, a cell with one mark is still open until a step fills it. */
#ifndef LOGIC_POSITION_H
#define LOGIC_POSITION_H

#include "board/cell_set.h"

enum { PEER_COUNT = 20 };

typedef struct Position {
    Grid placed;
    Board marks; /* none in a cell that is filled */
    /* The same marks the other way round: where each digit, counted from 0, can go in each unit. */
    Places places[UNIT_COUNT][SIDE];
    Places open[UNIT_COUNT];
    unsigned open_count;
    /* What the puzzle itself allows in each cell. Any other missing mark was reasoned away, and an
     * argument from uniqueness may count it as still there. */
    Board allowed;
} Position;

/* A cell with one candidate is filled, and takes it from its peers. No two of them may clash. */
void position_start(Position *position, const Board *puzzle);

/* The same for a puzzle that a player has narrowed down to `progress`. */
void position_resume(Position *position, const Board *puzzle, const Board *progress);

void position_place(Position *position, Cell cell, Digit digit);

static inline void position_eliminate(Position *position, Cell cell, Digit digit) {
    position->marks.cells[cell] &= (Candidates)~candidates_of(digit);
    for (UnitKind kind = 0; kind < (UnitKind)UNITS_PER_CELL; kind++)
        position->places[units_of_cell[cell][kind]][digit - 1] &= (Places)~units_place(cell, kind);
}

static inline Places position_places(const Position *position, Unit unit, Digit digit) {
    return position->places[unit][digit - 1];
}

static inline unsigned position_mark_count(const Position *position, Cell cell) {
    return candidates_count(position->marks.cells[cell]);
}

static inline CellSet position_cells_with_digit(const Position *position, Digit digit) {
    CellSet set = {{0}};
    for (Unit row = 0; row < SIDE; row++)
        set.bands[row / BOX_SIDE] |= (uint32_t)position_places(position, row, digit)
                                     << row % BOX_SIDE * SIDE;
    return set;
}

/* The digits that these cells have between them. */
Candidates position_marks_in(const Position *position, CellSet cells);

/* A cell's units in the order in which people look at them. Finders scan in this order. */
static const UnitKind box_row_column[UNITS_PER_CELL] = {UNIT_BOX, UNIT_ROW, UNIT_COLUMN};

/* The order in which finders scan the whole grid: boxes, columns, rows. */
extern const uint8_t position_scan_order[UNIT_COUNT];

/* Lists the peers that are in `among`: those of the box, then the row, then the column. Returns
 * how many there are. */
unsigned position_list_peers(Cell cell, CellSet among, Cell peers[PEER_COUNT]);

/* The cells whose number of marks is in this range. */
CellSet position_cells_with_marks(const Position *position, unsigned fewest, unsigned most);

#endif
