/* A cell that has one digit left, or a digit that has one cell left in a unit. */
#include "logic/finder.h"

static bool place(const Query *query, UnitSet units, Cell cell, Digit digit) {
    const Pattern pattern = {
        .cells = cells_only(cell), .bases = units, .digits = candidates_of(digit)};
    step_start(query->step, query->technique, pattern);
    step_place(query->step, cell, digit);
    return finder_report(query);
}

bool singles_find_last_cell(const Query *query) {
    const Position *position = query->position;
    for (unsigned n = 0; n < UNIT_COUNT; n++) {
        const Unit unit = position_scan_order[n];
        if (candidates_count(position->open[unit]) != 1)
            continue;
        const Cell cell = units_first_cell(unit, position->open[unit]);
        if (place(query, units_only(unit), cell, candidates_first(position->marks.cells[cell])))
            return true;
    }
    return false;
}

bool singles_find_hidden(const Query *query) {
    const Position *position = query->position;
    for (unsigned n = 0; n < UNIT_COUNT; n++) {
        const Unit unit = position_scan_order[n];
        if (position->open[unit] == 0)
            continue;
        for (Digit digit = 1; digit <= SIDE; digit++) {
            const Places places = position_places(position, unit, digit);
            if (candidates_count(places) == 1 &&
                place(query, units_only(unit), units_first_cell(unit, places), digit))
                return true;
        }
    }
    return false;
}

bool singles_find_naked(const Query *query) {
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (position_mark_count(query->position, cell) == 1 &&
            place(query, 0, cell, candidates_first(query->position->marks.cells[cell])))
            return true;
    return false;
}
