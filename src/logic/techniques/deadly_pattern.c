#include "logic/techniques/deadly_pattern.h"

#include "logic/techniques/subsets.h"

/* `units` is the one that the step lies in, or none. */
static void start_step(const DeadlyPattern *deadly, UniquenessType type, UnitSet units,
                       CellSet set_cells, Candidates set_digits) {
    Step *step = deadly->query->step;
    step_start(step, deadly->technique, deadly->pattern);
    step->pattern.bases = units;
    step->uniqueness = (Uniqueness){type, set_cells, set_digits, deadly->extras};
}

static bool report_removal(const Query *query, CellSet cells, Candidates digits) {
    step_eliminate_in(query->step, query->position, cells, digits);
    return finder_report(query);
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

bool deadly_pattern_by_one_cell(const DeadlyPattern *deadly) {
    assert(cells_count(deadly->cells) == 1);
    start_step(deadly, ONE_EXTRA_CELL, 0, (CellSet){{0}}, NO_CANDIDATES);
    return report_removal(deadly->query, deadly->cells, (Candidates)~deadly->digits);
}

bool deadly_pattern_by_one_digit(const DeadlyPattern *deadly) {
    assert(candidates_are_single(deadly->digits));
    start_step(deadly, ONE_EXTRA_DIGIT, 0, (CellSet){{0}}, NO_CANDIDATES);
    return report_removal(deadly->query, cells_seeing_all(deadly->cells), deadly->digits);
}

bool deadly_pattern_by_naked_set(const DeadlyPattern *deadly, Unit unit, unsigned size,
                                 Candidates spared) {
    const Query *query = deadly->query;
    Candidates marks[SIDE];
    subsets_list_marks(query->position, unit, marks);
    const Places rest = query->position->open[unit] & (Places)~cells_places_in(deadly->cells, unit);
    const Places eligible = subsets_eligible(marks, 2, size) & rest;
    const Candidates added = query->skips.some_deadly_patterns ? spared : deadly->digits;
    FOR_EACH_SUBSET (partners, eligible, size - 1) {
        const Candidates digits = subsets_span(marks, partners) | added;
        if (candidates_count(digits) != size || (deadly->digits & ~digits) != 0)
            continue;
        start_step(deadly, WITH_NAKED_SET, units_only(unit), cells_at(unit, partners), digits);
        if (report_removal(query, cells_at(unit, rest & (Places)~partners), digits))
            return true;
    }
    return false;
}

bool deadly_pattern_by_hidden_set(const DeadlyPattern *deadly, Unit unit, unsigned size) {
    assert(cells_count(deadly->cells) == 2);
    const Places *places = deadly->query->position->places[unit];
    const Candidates pair = deadly->pattern.digits;
    const Places in_loop = cells_places_in(deadly->cells, unit);
    const Candidates eligible = subsets_eligible(places, 1, SIDE) & (Candidates)~deadly->digits;
    FOR_EACH_SUBSET (digits, eligible, size) {
        const Places partners = subsets_span(places, digits) & (Places)~in_loop;
        if ((digits & pair) != pair || candidates_count(partners) != size - 1)
            continue;
        start_step(deadly, WITH_HIDDEN_SET, units_only(unit), cells_at(unit, partners), digits);
        if (report_removal(deadly->query, cells_at(unit, partners), (Candidates)~digits))
            return true;
    }
    return false;
}

bool deadly_pattern_by_locked_digit(const DeadlyPattern *deadly, Unit unit, Candidates locked) {
    assert(cells_count(deadly->cells) == 2);
    const Query *query = deadly->query;
    start_step(deadly, WITH_LOCKED_DIGIT, units_only(unit), (CellSet){{0}}, locked);
    FOR_EACH_IN (cell, deadly->cells)
        step_eliminate(query->step, query->position, cell,
                       (Candidates) ~(locked | deadly->extras.cells[cell]));
    return finder_report(query);
}
