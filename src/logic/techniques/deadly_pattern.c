#include "logic/techniques/deadly_pattern.h"

#include "logic/techniques/subsets.h"

void deadly_pattern_start(const DeadlyPattern *deadly, UniquenessType kind, UnitSet units,
                          Step *step) {
    step_start(step, deadly->technique, deadly->pattern);
    step->pattern.bases = units;
    step->loop_kind = kind;
    step->set_digits = NO_CANDIDATES;
    step->extras = deadly->extras;
}

unsigned deadly_pattern_list_units(const DeadlyPattern *deadly, Unit units[UNITS_PER_CELL]) {
    const UnitSet shared = cells_shared_units(deadly->cells);
    unsigned count = 0;
    for (unsigned i = 0; i < UNITS_PER_CELL; i++) {
        const Unit unit = units_of_cell[cells_first(deadly->cells)][box_row_column[i]];
        if (shared & units_only(unit))
            units[count++] = unit;
    }
    return count;
}

bool deadly_pattern_by_one_cell(const DeadlyPattern *deadly, const Position *position, Step *step) {
    deadly_pattern_start(deadly, ONE_EXTRA_CELL, 0, step);
    step_eliminate_in(step, position, deadly->cells, (Candidates)~deadly->digits);
    return step->elimination_count > 0;
}

bool deadly_pattern_by_one_digit(const DeadlyPattern *deadly, const Position *position,
                                 Step *step) {
    deadly_pattern_start(deadly, ONE_EXTRA_DIGIT, 0, step);
    step_eliminate_in(step, position, cells_seeing_all(deadly->cells), deadly->digits);
    return step->elimination_count > 0;
}

bool deadly_pattern_by_naked_set(const DeadlyPattern *deadly, const Position *position, Unit unit,
                                 unsigned size, Candidates spared, Step *step) {
    Candidates marks[SIDE];
    subsets_list_marks(position, unit, marks);
    const Places rest = position->open[unit] & (Places)~cells_places_in(deadly->cells, unit);
    const Places eligible = subsets_eligible(marks, 2, size) & rest;
    FOR_EACH_SUBSET (partners, eligible, size - 1) {
        const Candidates digits = subsets_span(marks, partners) | spared;
        if (candidates_count(digits) != size || (deadly->digits & ~digits) != 0)
            continue;
        deadly_pattern_start(deadly, WITH_NAKED_SET, units_only(unit), step);
        step->helpers = cells_at(unit, partners);
        step->set_digits = digits;
        step_eliminate_in(step, position, cells_at(unit, rest & (Places)~partners), digits);
        if (step->elimination_count > 0)
            return true;
    }
    return false;
}

bool deadly_pattern_by_locked_digit(const DeadlyPattern *deadly, const Position *position,
                                    Unit unit, Candidates locked, Step *step) {
    deadly_pattern_start(deadly, WITH_LOCKED_DIGIT, units_only(unit), step);
    step->set_digits = locked;
    FOR_EACH_IN (cell, deadly->cells)
        step_eliminate(step, position, cell, (Candidates) ~(locked | deadly->extras.cells[cell]));
    return step->elimination_count > 0;
}
