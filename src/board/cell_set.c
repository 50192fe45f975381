#include "board/cell_set.h"

/* In octal, each digit is a triad of a row. */
#define ROW(n) \
    { .bands[(n) / 3] = 0777U << (n) % 3 * 9 }
#define COLUMN(n)                                                \
    {                                                            \
        { 01001001U << (n), 01001001U << (n), 01001001U << (n) } \
    }
#define BOX(n) \
    { .bands[(n) / 3] = 07007007U << (n) % 3 * 3 }

const CellSet cells_of_unit[UNIT_COUNT] = {EACH_OF_NINE(ROW), EACH_OF_NINE(COLUMN),
                                           EACH_OF_NINE(BOX)};

/* In its own band a cell sees its row and its box, and in the others its column. */
#define PEERS_IN(band, row, column)                                                   \
    ((band) != (row) / 3 ? 01001001U << (column)                                      \
                         : (0777U << (row) % 3 * 9 | 07007007U << (column) / 3 * 3) ^ \
                               1U << ((row) % 3 * 9 + (column)))
#define PEERS(row, column)                                                               \
    {                                                                                    \
        { PEERS_IN(0, row, column), PEERS_IN(1, row, column), PEERS_IN(2, row, column) } \
    }
#define PEERS_OF_TRIAD(row, first) \
    PEERS(row, first), PEERS(row, (first) + 1), PEERS(row, (first) + 2)
#define PEERS_OF_ROW(row) PEERS_OF_TRIAD(row, 0), PEERS_OF_TRIAD(row, 3), PEERS_OF_TRIAD(row, 6)

const CellSet cells_peers_of[CELL_COUNT] = {EACH_OF_NINE(PEERS_OF_ROW)};

CellSet cells_seeing_all(CellSet set) {
    assert(cells_any(set));
    CellSet seeing = cells_peers(cells_take(&set));
    FOR_EACH_IN (cell, set)
        seeing = cells_in_both(seeing, cells_peers(cell));
    return seeing;
}

CellSet cells_given(const Board *puzzle) {
    CellSet givens = {{0}};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (candidates_are_single(puzzle->cells[cell]))
            cells_add(&givens, cell);
    return givens;
}

CellSet cells_at(Unit unit, Places places) {
    CellSet set = {{0}};
    for (; places != 0; places &= (Places)(places - 1))
        cells_add(&set, units_first_cell(unit, places));
    return set;
}

Places cells_places_in(CellSet set, Unit unit) {
    Places places = 0;
    FOR_EACH_IN (cell, cells_in_both(set, cells_of_unit[unit]))
        places |= units_place(cell, units_kind(unit));
    return places;
}

CellSet cells_in_units(UnitSet units) {
    CellSet set = {{0}};
    for (; units != 0; units &= units - 1)
        set = cells_in_either(set, cells_of_unit[bits_first(units)]);
    return set;
}

UnitSet cells_shared_units(CellSet set) {
    assert(cells_any(set));
    const uint8_t *units = units_of_cell[cells_first(set)];
    UnitSet shared = 0;
    for (unsigned kind = 0; kind < UNITS_PER_CELL; kind++)
        if (!cells_any(cells_without(set, cells_of_unit[units[kind]])))
            shared |= units_only(units[kind]);
    return shared;
}
