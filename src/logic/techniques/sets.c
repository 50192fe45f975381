/*
 * Pairs, triples and quads. If n cells of a unit have only n digits among them, they use those up
 * (a naked set). If n digits have only n cells among them, they fill those (a hidden set).
 *
 * The rest of a unit beside a naked set is a hidden set, and the other way round. A ladder may
 * skip the larger of the two; of equals, it then keeps the naked one.
 */
#include "logic/finder.h"
#include "logic/techniques/subsets.h"

static void start_set(const Query *query, Unit unit, Places places, Candidates digits) {
    const Pattern pattern = {
        .cells = cells_at(unit, places), .bases = units_only(unit), .digits = digits};
    step_start(query->step, query->technique, pattern);
}

bool sets_find_naked(const Query *query) {
    const Position *position = query->position;
    const unsigned size = techniques[query->technique].size;
    const unsigned fewest_open = query->skips.larger_sets ? 2 * size : size + 1;
    for (unsigned n = 0; n < UNIT_COUNT; n++) {
        const Unit unit = position_scan_order[n];
        if (candidates_count(position->open[unit]) < fewest_open)
            continue;
        Candidates marks[SIDE];
        subsets_list_marks(position, unit, marks);
        Places closed[MOST_SUBSETS];
        const unsigned count = subsets_find_closed(marks, size, closed);
        for (unsigned i = 0; i < count; i++) {
            const Places places = closed[i];
            const Candidates digits = subsets_span(marks, places);
            const Places others = subsets_span(position->places[unit], digits) & (Places)~places;
            if (others == 0)
                continue;
            start_set(query, unit, places, digits);
            step_eliminate_in(query->step, position, cells_at(unit, others), digits);
            if (finder_report(query))
                return true;
        }
    }
    return false;
}

typedef bool HiddenSetUse(const Query *query, Unit unit, Places places, Candidates digits);

static bool scan_hidden(const Query *query, unsigned fewest_open, HiddenSetUse *use) {
    const unsigned size = techniques[query->technique].size;
    for (unsigned n = 0; n < UNIT_COUNT; n++) {
        const Unit unit = position_scan_order[n];
        if (candidates_count(query->position->open[unit]) < fewest_open)
            continue;
        Candidates closed[MOST_SUBSETS];
        const unsigned count = subsets_find_closed(query->position->places[unit], size, closed);
        for (unsigned i = 0; i < count; i++) {
            const Places places = subsets_span(query->position->places[unit], closed[i]);
            Candidates others = NO_CANDIDATES;
            for (Places left = places; left != 0; left &= (Places)(left - 1))
                others |= candidates_without(
                    query->position->marks.cells[units_first_cell(unit, left)], closed[i]);
            if (others != NO_CANDIDATES && use(query, unit, places, closed[i]))
                return true;
        }
    }
    return false;
}

static bool clear_cells(const Query *query, Unit unit, Places places, Candidates digits) {
    start_set(query, unit, places, digits);
    step_eliminate_in(query->step, query->position, query->step->pattern.cells,
                      (Candidates)~digits);
    return finder_report(query);
}

bool sets_find_hidden(const Query *query) {
    const unsigned size = techniques[query->technique].size;
    return scan_hidden(query, (query->skips.larger_sets ? 2 * size : size) + 1, clear_cells);
}

/* The set's cells are taken, which may leave another digit one place in the unit. */
static bool place_single(const Query *query, Unit unit, Places places, Candidates digits) {
    for (Digit digit = 1; digit <= SIDE; digit++) {
        const Places all = position_places(query->position, unit, digit);
        const Places left = all & (Places)~places;
        if (candidates_count(left) == 1 && left != all) {
            start_set(query, unit, places, digits);
            step_place(query->step, units_first_cell(unit, left), digit);
            if (finder_report(query))
                return true;
        }
    }
    return false;
}

bool sets_find_direct(const Query *query) {
    return scan_hidden(query, techniques[query->technique].size + 1, place_single);
}
