/*
 * Unique rectangles and loops. Take a ring of cells that has two in every unit that it touches. If
 * they held only the digits a and b, those could change places, and a solution would have a twin.
 * The puzzle has one solution, so some cell of the ring takes another digit: an extra.
 */
#include "logic/techniques/deadly_pattern.h"
#include "logic/techniques/finders.h"
#include "logic/techniques/subsets.h"

/* A walk may pass this many cells with extras freely, and more while they all have the same one. */
enum { FREE_EXTRAS = 2, LARGEST_SET = 4, RECTANGLE_CELLS = 4 };

typedef struct LoopWalk {
    Candidates pair, extras_met;
    Cell start, at;
    CellSet cells;
    unsigned length, with_extras;
    UnitSet touched[2]; /* by the cells at even and at odd steps */
} LoopWalk;

typedef struct Finding {
    const Position *position;
    Step *best, trial;
    bool found;
} Finding;

static unsigned type_number(UniquenessType kind) {
    return kind == WITH_HIDDEN_SET ? WITH_NAKED_SET : kind;
}

/* The scale takes the lowest value, then the lowest type, then the first. */
static void consider_trial(Finding *finding, Rating bonus) {
    Step *trial = &finding->trial;
    const unsigned length = cells_count(trial->pattern.cells);
    trial->rating =
        bonus +
        (length >= 10 ? 50 : techniques[UNIQUE_RECTANGLE].lowest + (length - RECTANGLE_CELLS) / 2);
    const Step *best = finding->best;
    if (!finding->found || trial->rating < best->rating ||
        (trial->rating == best->rating &&
         type_number(trial->loop_kind) < type_number(best->loop_kind)))
        *finding->best = *trial;
    finding->found = true;
}

/* At most one of the two cells holds a or b, so to those digits they are one cell. If that makes a
 * hidden set, its other cells are taken. */
static bool by_hidden_set(const DeadlyPattern *deadly, const Position *position, Unit unit,
                          unsigned size, Step *step) {
    const Candidates pair = deadly->pattern.digits;
    const Places in_loop = cells_places_in(deadly->cells, unit);
    const Candidates eligible =
        subsets_eligible(position->places[unit], 1, SIDE) & (Candidates)~deadly->digits;
    FOR_EACH_SUBSET (digits, eligible, size) {
        const Places partners = subsets_span(position->places[unit], digits) & (Places)~in_loop;
        if ((digits & pair) != pair || candidates_count(partners) != size - 1)
            continue;
        deadly_pattern_start(deadly, WITH_HIDDEN_SET, units_only(unit), step);
        step->helpers = cells_at(unit, partners);
        step->set_digits = digits;
        step_eliminate_in(step, position, step->helpers, (Candidates)~digits);
        if (step->elimination_count > 0)
            return true;
    }
    return false;
}

static void use_two_cells(Finding *finding, const DeadlyPattern *deadly) {
    const Position *position = finding->position;
    Step *trial = &finding->trial;
    Unit units[UNITS_PER_CELL];
    const unsigned unit_count = deadly_pattern_list_units(deadly, units);
    Candidates in_both = deadly->digits;
    FOR_EACH_IN (cell, deadly->cells)
        in_both &= deadly->extras.cells[cell];

    const unsigned extra_count = candidates_count(deadly->digits);
    for (unsigned size = extra_count; extra_count > 1 && size <= LARGEST_SET; size++)
        for (unsigned i = 0; i < unit_count; i++) {
            const unsigned open = candidates_count(position->open[units[i]]);
            if (open >= 2 * size &&
                deadly_pattern_by_naked_set(deadly, position, units[i], size, in_both, trial))
                consider_trial(finding, size - 1);
            if (open > 2 * size && by_hidden_set(deadly, position, units[i], size, trial))
                consider_trial(finding, size - 2);
        }
    FOR_EACH_DIGIT (digit, deadly->pattern.digits)
        for (unsigned i = 0; i < unit_count; i++)
            if (candidates_count(position_places(position, units[i], digit)) == 2 &&
                deadly_pattern_by_locked_digit(deadly, position, units[i], candidates_of(digit),
                                               trial))
                consider_trial(finding, 0);
}

static void use_loop(Finding *finding, const LoopWalk *walk) {
    const Position *position = finding->position;
    DeadlyPattern deadly = {.technique =
                                walk->length == RECTANGLE_CELLS ? UNIQUE_RECTANGLE : UNIQUE_LOOP,
                            .pattern = {.cells = walk->cells, .digits = walk->pair}};
    FOR_EACH_IN (cell, walk->cells) {
        deadly.extras.cells[cell] = candidates_without(position->marks.cells[cell], walk->pair);
        deadly.digits |= deadly.extras.cells[cell];
        if (deadly.extras.cells[cell] != NO_CANDIDATES)
            cells_add(&deadly.cells, cell);
    }
    if (walk->with_extras == 1
            ? deadly_pattern_by_one_cell(&deadly, position, &finding->trial)
            : candidates_are_single(deadly.digits) &&
                  deadly_pattern_by_one_digit(&deadly, position, &finding->trial))
        consider_trial(finding, 0);
    if (walk->with_extras == 2)
        use_two_cells(finding, &deadly);
}

/* False if the cell would be its unit's second at an even step, or its second at an odd one. */
static bool add_cell(LoopWalk *walk, Cell cell, bool has_extras) {
    const uint8_t *units = units_of_cell[cell];
    const UnitSet its_units = units_only(units[0]) | units_only(units[1]) | units_only(units[2]);
    UnitSet *touched = &walk->touched[walk->length++ % 2];
    if (*touched & its_units)
        return false;
    *touched |= its_units;
    cells_add(&walk->cells, cell);
    walk->at = cell;
    walk->with_extras += has_extras;
    return true;
}

/* Finds the places that have both digits in each unit of the cell reached. False if some unit has
 * no second one, for then the cell is on no loop. */
static bool find_pair_around(const Position *position, const LoopWalk *walk,
                             Places places[UNITS_PER_CELL]) {
    const Digit a = candidates_first(walk->pair);
    const Digit b = candidates_next(walk->pair, a);
    bool has_partners = true;
    for (unsigned kind = 0; kind < UNITS_PER_CELL; kind++) {
        const Unit unit = units_of_cell[walk->at][kind];
        places[kind] = position_places(position, unit, a) & position_places(position, unit, b);
        has_partners &= candidates_count(places[kind]) > 1;
    }
    return has_partners;
}

/* The scale counts as met the extras of every cell looked at from here, even one not entered. */
// NOLINTNEXTLINE(misc-no-recursion): a loop has at most 18 cells
static void walk_on(Finding *finding, LoopWalk walk, unsigned last_move) {
    const Position *position = finding->position;
    Places with_pair[UNITS_PER_CELL];
    if (!find_pair_around(position, &walk, with_pair))
        return;
    for (unsigned move = 0; move < UNITS_PER_CELL; move++) {
        const Unit unit = units_of_cell[walk.at][box_row_column[move]];
        Places places = move == last_move ? 0 : with_pair[box_row_column[move]];
        for (; places != 0; places &= (Places)(places - 1)) {
            const Cell cell = units_first_cell(unit, places);
            if (cell == walk.start && walk.length >= RECTANGLE_CELLS &&
                walk.touched[0] == walk.touched[1])
                use_loop(finding, &walk);
            if (cells_have(walk.cells, cell))
                continue;
            const Candidates extras = candidates_without(position->marks.cells[cell], walk.pair);
            walk.extras_met |= extras;
            if (extras != NO_CANDIDATES && walk.with_extras >= FREE_EXTRAS &&
                !candidates_are_single(walk.extras_met))
                continue;
            LoopWalk longer = walk;
            if (add_cell(&longer, cell, extras != NO_CANDIDATES))
                walk_on(finding, longer, move);
        }
    }
}

bool unique_loops_find(const Query *query, Technique technique) {
    (void)technique;
    Finding finding = {.position = query->position, .best = query->step};
    FOR_EACH_IN (start, position_cells_with_marks(query->position, 2, 2)) {
        LoopWalk walk = {.pair = query->position->marks.cells[start], .start = start};
        (void)add_cell(&walk, start, false);
        walk_on(&finding, walk, UNITS_PER_CELL);
    }
    return finding.found;
}
