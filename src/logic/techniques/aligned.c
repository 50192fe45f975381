/*
 * Aligned pair and triple exclusion. List the ways to fill two or three cells, and strike out those
 * that would take every mark from a cell that sees them all: an excluder. A mark that is in none of
 * the ways left is false. If r1c1=9 and r2c4=3 would empty r2c3 {3,9}, that way is struck out.
 *
 * The cells must share two excluders, each with no more marks than there are aligned cells.
 */
#include "logic/finder.h"

typedef struct Aligned {
    unsigned size;
    Cell cells[MOST_ALIGNED];
} Aligned;

/* The digits that the last aligned cell cannot take once the others have `used` theirs: an
 * excluder's only remaining digit, or all nine if an excluder has none left. */
static Candidates barred_by(const Candidates *excluders, unsigned count, Candidates used) {
    Candidates barred = NO_CANDIDATES;
    for (unsigned i = 0; i < count; i++) {
        const Candidates left = candidates_without(excluders[i], used);
        barred |= left == NO_CANDIDATES         ? ALL_CANDIDATES
                  : candidates_are_single(left) ? left
                                                : NO_CANDIDATES;
    }
    return barred;
}

static Candidates all_if_peers(Cell a, Cell b) {
    return cells_are_peers(a, b) ? ALL_CANDIDATES : NO_CANDIDATES;
}

/* Finds each cell's marks that are in some possible filling. A pair goes as a triple whose first
 * cell is there twice, with the same digit. */
static void find_possible(const Position *position, const Aligned *aligned,
                          const Candidates *excluders, unsigned count,
                          Candidates possible[MOST_ALIGNED]) {
    const Cell first = aligned->cells[0];
    const Cell middle = aligned->cells[aligned->size - 2];
    const Cell last = aligned->cells[aligned->size - 1];
    const Candidates first_to_middle = all_if_peers(first, middle);
    const Candidates first_to_last = all_if_peers(first, last);
    const Candidates middle_to_last = all_if_peers(middle, last);

    for (Candidates as = position->marks.cells[first]; as != 0; as &= (Candidates)(as - 1)) {
        const Candidates a = candidates_lowest(as);
        Candidates bs = first == middle ? a
                                        : candidates_without(position->marks.cells[middle],
                                                             a & first_to_middle);
        for (; bs != 0; bs &= (Candidates)(bs - 1)) {
            const Candidates b = candidates_lowest(bs);
            const Candidates barred =
                barred_by(excluders, count, a | b) | (a & first_to_last) | (b & middle_to_last);
            const Candidates cs = candidates_without(position->marks.cells[last], barred);
            possible[0] |= cs != NO_CANDIDATES ? a : NO_CANDIDATES;
            possible[aligned->size - 2] |= cs != NO_CANDIDATES ? b : NO_CANDIDATES;
            possible[aligned->size - 1] |= cs;
        }
    }
}

static bool try_cells(const Query *query, const Aligned *aligned, CellSet excluders) {
    const Position *position = query->position;
    /* Only an excluder whose marks are all among those of the cells can be emptied. */
    Candidates all_marks = NO_CANDIDATES;
    for (unsigned i = 0; i < aligned->size; i++)
        all_marks |= position->marks.cells[aligned->cells[i]];
    Candidates at_risk[PEER_COUNT] = {0};
    unsigned count = 0;
    FOR_EACH_IN (excluder, excluders) {
        at_risk[count] = position->marks.cells[excluder];
        count += (at_risk[count] & ~all_marks) == 0;
    }
    if (count == 0)
        return false;
    Candidates possible[MOST_ALIGNED] = {0};
    find_possible(position, aligned, at_risk, count, possible);
    Candidates impossible = NO_CANDIDATES;
    for (unsigned i = 0; i < aligned->size; i++)
        impossible |= position->marks.cells[aligned->cells[i]] ^ possible[i];
    if (impossible == NO_CANDIDATES)
        return false;

    Step *step = query->step;
    step_start(step, query->technique, (Pattern){0});
    step->excluders = excluders;
    for (unsigned i = 0; i < aligned->size; i++) {
        cells_add(&step->pattern.cells, aligned->cells[i]);
        step_eliminate(step, position, aligned->cells[i], (Candidates)~possible[i]);
    }
    return finder_report(query);
}

/* The third cell is an excluder of one of the two, and sees two of their shared excluders. */
static bool try_third_cells(const Query *query, Aligned *aligned,
                            const CellSet excluders[CELL_COUNT]) {
    const CellSet shared =
        cells_in_both(excluders[aligned->cells[0]], excluders[aligned->cells[1]]);
    CellSet seeing_one = {{0}};
    CellSet untried = {{0}};
    FOR_EACH_IN (excluder, shared) {
        untried = cells_in_either(untried, cells_in_both(seeing_one, cells_peers(excluder)));
        seeing_one = cells_in_either(seeing_one, cells_peers(excluder));
    }
    untried = cells_without(
        untried, cells_in_either(cells_only(aligned->cells[0]), cells_only(aligned->cells[1])));
    for (unsigned of = 0; of < 2; of++) {
        const CellSet these = cells_in_both(excluders[aligned->cells[of]], untried);
        if (!cells_any(these))
            continue;
        Cell thirds[PEER_COUNT];
        const unsigned count = position_list_peers(aligned->cells[of], these, thirds);
        for (unsigned i = 0; i < count; i++) {
            const CellSet of_all = cells_in_both(shared, excluders[thirds[i]]);
            aligned->cells[2] = thirds[i];
            if (try_cells(query, aligned, of_all))
                return true;
        }
        untried = cells_without(untried, these);
    }
    return false;
}

bool aligned_find(const Query *query) {
    const unsigned size = techniques[query->technique].size;
    const CellSet tight = position_cells_with_marks(query->position, 2, size);
    CellSet excluders[CELL_COUNT];
    Cell open[CELL_COUNT];
    unsigned count = 0;
    FOR_EACH_IN (cell, position_cells_with_marks(query->position, 1, SIDE)) {
        excluders[cell] = cells_in_both(tight, cells_peers(cell));
        if (cells_are_several(excluders[cell]))
            open[count++] = cell;
    }

    for (unsigned second = 0; second < count; second++)
        for (unsigned first = 0; first < second; first++) {
            Aligned aligned = {size, {open[first], open[second]}};
            const CellSet shared = cells_in_both(excluders[open[first]], excluders[open[second]]);
            if (cells_are_several(shared) &&
                (size == 2 ? try_cells(query, &aligned, shared)
                           : try_third_cells(query, &aligned, excluders)))
                return true;
        }
    return false;
}
