/* A cell that has one digit left, or a digit that has one cell left in a unit. */
#include "logic/techniques/finders.h"

static bool place(const Query *query, Technique technique, UnitSet units, Cell cell, Digit digit) {
    const Pattern pattern = {
        .cells = cells_only(cell), .bases = units, .digits = candidates_of(digit)};
    step_start(query->step, technique, pattern);
    step_place(query->step, cell, digit);
    return true;
}

bool singles_find_last_cell(const Query *query, Technique technique) {
    const Position *position = query->position;
    for (unsigned n = 0; n < UNIT_COUNT; n++) {
        const Unit unit = position_scanned_unit(n);
        if (candidates_count(position->open[unit]) != 1)
            continue;
        const Cell cell = units_first_cell(unit, position->open[unit]);
        return place(query, technique, units_only(unit), cell,
                     candidates_first(position->marks.cells[cell]));
    }
    return false;
}

/* People spot one in a box more easily than in a line. */
bool singles_find_hidden(const Query *query, Technique technique) {
    for (unsigned n = 0; n < UNIT_COUNT; n++) {
        const Unit unit = position_scanned_unit(n);
        for (Digit digit = 1; digit <= SIDE && query->position->open[unit] != 0; digit++) {
            const Places places = position_places(query->position, unit, digit);
            if (candidates_count(places) != 1)
                continue;
            (void)place(query, technique, units_only(unit), units_first_cell(unit, places), digit);
            if (units_kind(unit) != UNIT_BOX)
                query->step->rating = techniques[technique].highest;
            return true;
        }
    }
    return false;
}

bool singles_find_naked(const Query *query, Technique technique) {
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (position_mark_count(query->position, cell) == 1)
            return place(query, technique, 0, cell,
                         candidates_first(query->position->marks.cells[cell]));
    return false;
}
