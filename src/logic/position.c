#include "logic/position.h"

const uint8_t position_scan_order[UNIT_COUNT] = {18, 19, 20, 21, 22, 23, 24, 25, 26,
                                                 9,  10, 11, 12, 13, 14, 15, 16, 17,
                                                 0,  1,  2,  3,  4,  5,  6,  7,  8};

void position_start(Position *position, const Board *puzzle) {
    *position = (Position){.allowed = *puzzle};
    board_to_grid(puzzle, &position->placed);
    units_prune_givens(puzzle, &position->marks);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (position->placed.digits[cell] != NO_DIGIT) {
            position->marks.cells[cell] = NO_CANDIDATES;
            continue;
        }
        position->open_count++;
        for (UnitKind kind = 0; kind < (UnitKind)UNITS_PER_CELL; kind++) {
            const Unit unit = units_of_cell[cell][kind];
            position->open[unit] |= units_place(cell, kind);
            FOR_EACH_DIGIT (digit, position->marks.cells[cell])
                position->places[unit][digit - 1] |= units_place(cell, kind);
        }
    }
}

void position_resume(Position *position, const Board *puzzle, const Board *progress) {
    position_start(position, progress);
    position->allowed = *puzzle;
}

void position_place(Position *position, Cell cell, Digit digit) {
    const Candidates marks = position->marks.cells[cell];
    assert(marks & candidates_of(digit));
    FOR_EACH_DIGIT (marked, marks)
        position_eliminate(position, cell, marked);
    for (UnitKind kind = 0; kind < (UnitKind)UNITS_PER_CELL; kind++) {
        const Unit unit = units_of_cell[cell][kind];
        position->open[unit] &= (Places)~units_place(cell, kind);
        for (Places left; (left = position_places(position, unit, digit)) != 0;)
            position_eliminate(position, units_first_cell(unit, left), digit);
    }
    position->placed.digits[cell] = digit;
    position->open_count--;
}

Candidates position_marks_in(const Position *position, CellSet cells) {
    Candidates digits = NO_CANDIDATES;
    FOR_EACH_IN (cell, cells)
        digits |= position->marks.cells[cell];
    return digits;
}

unsigned position_list_peers(Cell cell, CellSet among, Cell peers[PEER_COUNT]) {
    unsigned count = 0;
    among = cells_without(among, cells_only(cell));
    for (unsigned i = 0; i < UNITS_PER_CELL; i++) {
        const CellSet unit = cells_of_unit[units_of_cell[cell][box_row_column[i]]];
        FOR_EACH_IN (peer, cells_in_both(among, unit))
            peers[count++] = peer;
        among = cells_without(among, unit);
    }
    return count;
}

CellSet position_cells_with_marks(const Position *position, unsigned fewest, unsigned most) {
    CellSet set = {{0}};
    for (unsigned band = 0; band < BOX_SIDE; band++)
        for (Cell cell = (band + 1) * BAND_CELLS; cell-- > band * BAND_CELLS;)
            set.bands[band] = 2 * set.bands[band] +
                              (position_mark_count(position, cell) - fewest <= most - fewest);
    return set;
}
