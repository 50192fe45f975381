/*
 * The bivalue universal grave. If every open cell had two marks, and every digit two places in each
 * unit that lacks it, then taking the other mark everywhere would turn a solution into a second
 * one. The puzzle has one solution, so one of the marks beyond that pattern is true.
 */
#include "logic/techniques/deadly_pattern.h"
#include "logic/techniques/finders.h"

enum { LARGEST_SET = 6, ONE_STEP_HARDER = 1 };

static bool is_in_pairs(Places places) {
    return places == 0 || candidates_count(places) == 2;
}

/* A digit with a place too many has its extra in the cell that has a mark too many, if there is
 * just one such cell. False if there is none. */
static bool find_extras(const Position *position, WaysOut *ways) {
    const CellSet crowded = position_cells_with_marks(position, 3, SIDE);
    for (Unit unit = 0; unit < UNIT_COUNT; unit++) {
        const Places crowded_places = cells_places_in(crowded, unit);
        for (Digit digit = 1; digit <= SIDE; digit++) {
            const Places places = position_places(position, unit, digit);
            if (is_in_pairs(places) || candidates_count(places & crowded_places) > 1)
                continue;
            if ((places & crowded_places) == 0)
                return false;
            const Cell cell = units_first_cell(unit, places & crowded_places);
            cells_add(&ways->cells, cell);
            ways->extras.cells[cell] |= candidates_of(digit);
            ways->digits |= candidates_of(digit);
        }
    }
    return cells_any(ways->cells);
}

static bool is_grave_without_extras(const Position *position, const WaysOut *ways) {
    Position grave = *position;
    FOR_EACH_IN (cell, ways->cells)
        FOR_EACH_DIGIT (digit, ways->extras.cells[cell])
            position_eliminate(&grave, cell, digit);
    if (cells_count(position_cells_with_marks(&grave, 2, 2)) != grave.open_count)
        return false;
    for (Unit unit = 0; unit < UNIT_COUNT; unit++)
        for (Digit digit = 1; digit <= SIDE; digit++)
            if (!is_in_pairs(position_places(&grave, unit, digit)))
                return false;
    return true;
}

/* A digit of the grave that two cells of a unit share has no other place there. */
static bool by_locked_digit(const WaysOut *ways, const Position *position, Step *step) {
    Unit units[UNITS_PER_CELL];
    Candidates shared = (Candidates)~ways->digits;
    FOR_EACH_IN (cell, ways->cells)
        shared &= position->marks.cells[cell];
    return cells_count(ways->cells) == 2 && ways_out_list_units(ways, units) > 0 &&
           candidates_are_single(shared) &&
           ways_out_by_locked_digit(ways, position, units[0], shared, step);
}

static bool by_naked_set(const WaysOut *ways, const Position *position, Step *step) {
    Unit units[UNITS_PER_CELL];
    const unsigned unit_count = ways_out_list_units(ways, units);
    for (unsigned i = 0; i < unit_count; i++)
        for (unsigned size = 2; size <= LARGEST_SET; size++)
            if (ways_out_by_naked_set(ways, position, units[i], size, NO_CANDIDATES, step)) {
                step->rating += size - 1;
                return true;
            }
    return false;
}

bool grave_find(const Hunt *hunt, Technique technique) {
    const Position *position = hunt->position;
    Step *step = hunt->step;
    WaysOut ways = {.technique = technique};
    if (!find_extras(position, &ways) || !is_grave_without_extras(position, &ways))
        return false;
    ways.pattern = (Pattern){.cells = ways.cells, .digits = ways.digits};
    if (cells_count(ways.cells) == 1)
        return ways_out_by_one_cell(&ways, position, step);
    const bool found =
        candidates_are_single(ways.digits)
            ? ways_out_by_one_digit(&ways, position, step) || by_locked_digit(&ways, position, step)
            : by_locked_digit(&ways, position, step) || by_naked_set(&ways, position, step);
    if (found)
        step->rating += ONE_STEP_HARDER;
    return found;
}
