/*
 * Aligned pair and triple exclusion. List the ways to fill two or three cells, and strike out those
 * that would take every mark from a cell that sees them all: an excluder. A mark that is in none of
 * the ways left is false.
 */
#include "logic/aligned.h"

#include "logic/finders.h"

void aligned_first_filling(Filling *filling, const Position *position) {
    for (unsigned i = 0; i < filling->size; i++)
        filling->digits[i] = candidates_lowest(position->marks.cells[filling->cells[i]]);
}

/* As an odometer turns. */
bool aligned_next_filling(Filling *filling, const Position *position) {
    for (unsigned i = filling->size; i-- > 0;) {
        const Candidates marks = position->marks.cells[filling->cells[i]];
        const Candidates higher =
            candidates_without(marks, (Candidates)(2 * filling->digits[i] - 1));
        filling->digits[i] = candidates_lowest(higher != NO_CANDIDATES ? higher : marks);
        if (higher != NO_CANDIDATES)
            return true;
    }
    return false;
}

bool aligned_filling_clashes(const Filling *filling) {
    for (unsigned i = 0; i < filling->size; i++)
        for (unsigned j = 0; j < i; j++)
            if (filling->digits[i] == filling->digits[j] &&
                cells_have(cells_peers(filling->cells[i]), filling->cells[j]))
                return true;
    return false;
}

Cell aligned_find_emptied(const Filling *filling, const Position *position, CellSet excluders) {
    Candidates used = NO_CANDIDATES;
    for (unsigned i = 0; i < filling->size; i++)
        used |= filling->digits[i];
    FOR_EACH_IN (excluder, excluders)
        if (candidates_without(position->marks.cells[excluder], used) == NO_CANDIDATES)
            return excluder;
    return NO_CELL;
}

static bool try_cells(const Hunt *hunt, Technique technique, Filling *filling, CellSet excluders) {
    const Position *position = hunt->position;
    Candidates possible[MOST_ALIGNED] = {0};
    aligned_first_filling(filling, position);
    do {
        bool adds_a_mark = false;
        for (unsigned i = 0; i < filling->size; i++)
            adds_a_mark |= !(possible[i] & filling->digits[i]);
        if (adds_a_mark && !aligned_filling_clashes(filling) &&
            aligned_find_emptied(filling, position, excluders) == NO_CELL)
            for (unsigned i = 0; i < filling->size; i++)
                possible[i] |= filling->digits[i];
    } while (aligned_next_filling(filling, position));

    Step *step = hunt->step;
    step_start(step, technique, (Pattern){0});
    step->helpers = excluders;
    for (unsigned i = 0; i < filling->size; i++) {
        cells_add(&step->pattern.cells, filling->cells[i]);
        step_eliminate(step, position, filling->cells[i], (Candidates)~possible[i]);
    }
    return hunt_ends(hunt);
}

/* The third cell is an excluder of one of the two. */
static bool try_third_cells(const Hunt *hunt, Filling *filling,
                            const CellSet excluders[CELL_COUNT]) {
    const CellSet shared =
        cells_in_both(excluders[filling->cells[0]], excluders[filling->cells[1]]);
    CellSet tried = cells_in_either(cells_only(filling->cells[0]), cells_only(filling->cells[1]));
    for (unsigned of = 0; of < 2; of++) {
        const CellSet untried = cells_without(excluders[filling->cells[of]], tried);
        Cell thirds[PEER_COUNT];
        const unsigned count = position_list_peers(filling->cells[of], untried, thirds);
        for (unsigned i = 0; i < count; i++) {
            const CellSet of_all = cells_in_both(shared, excluders[thirds[i]]);
            filling->cells[2] = thirds[i];
            if (cells_count(of_all) > 1 && try_cells(hunt, ALIGNED_TRIPLE, filling, of_all))
                return true;
        }
        tried = cells_in_either(tried, untried);
    }
    return false;
}

bool aligned_find(const Hunt *hunt, Technique technique) {
    const unsigned size = techniques[technique].size;
    const CellSet tight = position_cells_with_marks(hunt->position, 2, size);
    CellSet excluders[CELL_COUNT];
    Cell open[CELL_COUNT];
    unsigned count = 0;
    FOR_EACH_IN (cell, position_cells_with_marks(hunt->position, 1, SIDE)) {
        open[count++] = cell;
        excluders[cell] = cells_in_both(tight, cells_peers(cell));
    }

    for (unsigned second = 0; second < count; second++)
        for (unsigned first = 0; first < second; first++) {
            Filling filling = {size, {open[first], open[second]}, {0}};
            const CellSet shared = cells_in_both(excluders[open[first]], excluders[open[second]]);
            if (cells_count(shared) > 1 && (size == 2 ? try_cells(hunt, technique, &filling, shared)
                                                      : try_third_cells(hunt, &filling, excluders)))
                return true;
        }
    return false;
}
