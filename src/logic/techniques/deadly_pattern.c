#include "logic/techniques/deadly_pattern.h"

#include "logic/techniques/subsets.h"

void ways_out_start(const WaysOut *ways, LoopKind kind, UnitSet units, Step *step) {
    step_start(step, ways->technique, ways->pattern);
    step->pattern.bases = units;
    step->loop_kind = kind;
    step->set_digits = NO_CANDIDATES;
    step->extras = ways->extras;
}

unsigned ways_out_list_units(const WaysOut *ways, Unit units[UNITS_PER_CELL]) {
    const UnitSet shared = cells_shared_units(ways->cells);
    unsigned count = 0;
    for (unsigned i = 0; i < UNITS_PER_CELL; i++) {
        const Unit unit = units_of_cell[cells_first(ways->cells)][box_row_column[i]];
        if (shared & units_only(unit))
            units[count++] = unit;
    }
    return count;
}

bool ways_out_by_one_cell(const WaysOut *ways, const Position *position, Step *step) {
    ways_out_start(ways, ONE_WAY_OUT, 0, step);
    step_eliminate_in(step, position, ways->cells, (Candidates)~ways->digits);
    return step->elimination_count > 0;
}

bool ways_out_by_one_digit(const WaysOut *ways, const Position *position, Step *step) {
    ways_out_start(ways, ONE_EXTRA_DIGIT, 0, step);
    step_eliminate_in(step, position, cells_seeing_all(ways->cells), ways->digits);
    return step->elimination_count > 0;
}

bool ways_out_by_naked_set(const WaysOut *ways, const Position *position, Unit unit, unsigned size,
                           Candidates spared, Step *step) {
    Candidates marks[SIDE];
    choice_list_marks(position, unit, marks);
    const Places rest = position->open[unit] & (Places)~cells_places_in(ways->cells, unit);
    const Places eligible = choice_eligible(marks, 2, size) & rest;
    FOR_EACH_CHOICE (partners, eligible, size - 1) {
        const Candidates digits = choice_span(marks, partners) | spared;
        if (candidates_count(digits) != size || (ways->digits & ~digits) != 0)
            continue;
        ways_out_start(ways, WITH_NAKED_SET, units_only(unit), step);
        step->helpers = cells_at(unit, partners);
        step->set_digits = digits;
        step_eliminate_in(step, position, cells_at(unit, rest & (Places)~partners), digits);
        if (step->elimination_count > 0)
            return true;
    }
    return false;
}

bool ways_out_by_locked_digit(const WaysOut *ways, const Position *position, Unit unit,
                              Candidates locked, Step *step) {
    ways_out_start(ways, WITH_LOCKED_DIGIT, units_only(unit), step);
    step->set_digits = locked;
    FOR_EACH_IN (cell, ways->cells)
        step_eliminate(step, position, cell, (Candidates) ~(locked | ways->extras.cells[cell]));
    return step->elimination_count > 0;
}
