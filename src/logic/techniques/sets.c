/*
 * Pairs, triples and quads. If n cells of a unit have only n digits among them, they use those up
 * (a naked set). If n digits have only n cells among them, they fill those (a hidden set).
 *
 * The rest of a unit beside a naked set is a hidden set, and the other way round. Only the smaller
 * of the two is looked for.
 */
#include "logic/techniques/finders.h"
#include "logic/techniques/subsets.h"

static void start_set(const Hunt *hunt, Technique technique, Unit unit, Places places,
                      Candidates digits) {
    const Pattern pattern = {
        .cells = cells_at(unit, places), .bases = units_only(unit), .digits = digits};
    step_start(hunt->step, technique, pattern);
}

bool sets_find_naked(const Hunt *hunt, Technique technique) {
    const Position *position = hunt->position;
    const unsigned size = techniques[technique].size;
    for (unsigned n = 0; n < UNIT_COUNT; n++) {
        const Unit unit = position_scanned_unit(n);
        if (candidates_count(position->open[unit]) < 2 * size)
            continue;
        Candidates marks[SIDE];
        choice_list_marks(position, unit, marks);
        const Places eligible = choice_eligible(marks, 2, size);
        FOR_EACH_CHOICE (places, eligible, size) {
            const Candidates digits = choice_span(marks, places);
            if (candidates_count(digits) != size)
                continue;
            const Places others = choice_span(position->places[unit], digits) & (Places)~places;
            if (others == 0)
                continue;
            start_set(hunt, technique, unit, places, digits);
            step_eliminate_in(hunt->step, position, cells_at(unit, others), digits);
            if (hunt_ends(hunt))
                return true;
        }
    }
    return false;
}

typedef bool HiddenSetUse(const Hunt *hunt, Technique technique, Unit unit, Places places,
                          Candidates digits);

static bool scan_hidden(const Hunt *hunt, Technique technique, unsigned fewest_open,
                        HiddenSetUse *use) {
    const unsigned size = techniques[technique].size;
    for (unsigned n = 0; n < UNIT_COUNT; n++) {
        const Unit unit = position_scanned_unit(n);
        if (candidates_count(hunt->position->open[unit]) < fewest_open)
            continue;
        const Candidates eligible = choice_eligible(hunt->position->places[unit], 2, size);
        FOR_EACH_CHOICE (digits, eligible, size) {
            const Places places = choice_span(hunt->position->places[unit], digits);
            if (candidates_count(places) == size && use(hunt, technique, unit, places, digits))
                return true;
        }
    }
    return false;
}

static bool clear_cells(const Hunt *hunt, Technique technique, Unit unit, Places places,
                        Candidates digits) {
    start_set(hunt, technique, unit, places, digits);
    step_eliminate_in(hunt->step, hunt->position, hunt->step->pattern.cells, (Candidates)~digits);
    return hunt_ends(hunt);
}

bool sets_find_hidden(const Hunt *hunt, Technique technique) {
    return scan_hidden(hunt, technique, 2 * techniques[technique].size + 1, clear_cells);
}

/* The set's cells are taken, which may leave another digit one place in the unit. */
static bool place_single(const Hunt *hunt, Technique technique, Unit unit, Places places,
                         Candidates digits) {
    for (Digit digit = 1; digit <= SIDE; digit++) {
        const Places all = position_places(hunt->position, unit, digit);
        const Places left = all & (Places)~places;
        if (candidates_count(left) == 1 && left != all) {
            start_set(hunt, technique, unit, places, digits);
            step_place(hunt->step, units_first_cell(unit, left), digit);
            return true;
        }
    }
    return false;
}

bool sets_find_direct(const Hunt *hunt, Technique technique) {
    return scan_hidden(hunt, technique, techniques[technique].size + 1, place_single);
}
