/*
 * A given that is taken out and put back has not changed. So to remove 3 and add 2 is to remove 1,
 * or to remove 2 and add 1, or to remove 3 and add 2, where no mark of the puzzle is ever added.
 * With removals and additions each made in the order of their cells, every neighbour is then
 * reached just once, and none has to be remembered.
 *
 * All changes but the last addition are gone through one by one. A tally finds the last.
 */
#include "generate/vary.h"

#include "generate/request.h"

/* Most drafts may be dead ends, and the caller is to be asked now and then all the same. */
enum { MOST_DRAFTS_AT_ONCE = 32 * MOST_DRAFTS_TALLIED };

static CellSet cells_with_marks(const Board *marks) {
    CellSet cells = {{0}};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (marks->cells[cell] != NO_CANDIDATES)
            cells_add(&cells, cell);
    return cells;
}

/* Removing a given loses no solution. So a mark that is in several solutions without one given is
 * of no use as the only addition, whichever others go too. That rules out most. */
static bool learns_from_single_removals(const Neighbourhood *hood) {
    return hood->removed > 1 && hood->added <= 1;
}

static void tally_single_removals(Neighbourhood *hood, const Draft *whole) {
    Tally *tally = hood->without;
    FOR_EACH_IN (cell, cells_given(&whole->board)) {
        *tally = (Tally){.board = whole->board, .unique = whole->hopeful};
        tally++->board.cells[cell] = ALL_CANDIDATES;
    }
    size_t count = (size_t)(tally - hood->without);
    solver_tally(hood->solver, hood->without, count);
    /* From one after another, to each in the place of its cell. */
    for (Cell cell = CELL_COUNT; cell-- > 0;)
        if (whole->board.cells[cell] != ALL_CANDIDATES)
            hood->without[cell].several = hood->without[--count].several;
}

/* Once the removals are made, marks can go only in blank cells. If none is to be added, the
 * question is whether the board is proper as it is: whether a given is in just one solution. */
static void aim_at_blanks(const Neighbourhood *hood, Draft *draft) {
    if (hood->added == 0) {
        const Cell given = cells_first(cells_with_marks(&draft->hopeful));
        draft->hopeful = (Board){{0}};
        if (given != NO_CELL)
            draft->hopeful.cells[given] = draft->board.cells[given];
        return;
    }
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (draft->board.cells[cell] != ALL_CANDIDATES)
            draft->hopeful.cells[cell] = NO_CANDIDATES;
}

/* A mark that is in no solution leads nowhere. Finding all those keeps only one lane busy, and pays
 * only where much would follow; otherwise just the marks that clash with a given are dropped. */
static void drop_dead_marks(Solver *solver, Draft *draft, unsigned additions_left) {
    Tally tally = {.board = draft->board, .unique = draft->hopeful};
    if (additions_left > 2)
        solver_tally(solver, &tally, 1);
    else
        units_prune_givens(&draft->board, &tally.unique);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        draft->hopeful.cells[cell] &= tally.unique.cells[cell] | tally.several.cells[cell];
}

/* Takes in the draft just past the end of the path: it is dropped, awaits its tally, or joins the
 * path. It has had `depth` changes. */
static void take_draft(Neighbourhood *hood) {
    Draft *draft = &hood->path[hood->depth];
    if (hood->depth == hood->removed)
        aim_at_blanks(hood, draft);
    if (!cells_any(cells_with_marks(&draft->hopeful)))
        return;
    if (hood->depth >= hood->removed) {
        const unsigned additions_left = hood->removed + hood->added - hood->depth;
        if (additions_left <= 1) {
            hood->owners[hood->tally_count] = hood->drafted;
            hood->tallies[hood->tally_count++] =
                (Tally){.board = draft->board, .unique = draft->hopeful};
            return;
        }
        drop_dead_marks(hood->solver, draft, additions_left);
        draft->choices = cells_with_marks(&draft->hopeful);
    }
    hood->depth++;
}

static void remove_next(const Neighbourhood *hood, Draft *from, Draft *to) {
    const Cell removed = cells_take(&from->choices);
    *to = *from;
    to->hopeful.cells[removed] &= (Candidates)~to->board.cells[removed];
    to->board.cells[removed] = ALL_CANDIDATES;
    if (learns_from_single_removals(hood))
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            to->hopeful.cells[cell] &= (Candidates)~hood->without[removed].several.cells[cell];
}

/* The marks before the one added have had their turn, and are hopeful no longer. */
static void add_next(Draft *from, Draft *to) {
    const Cell cell = cells_first(from->choices);
    const Candidates digit = candidates_lowest(from->hopeful.cells[cell]);
    from->hopeful.cells[cell] ^= digit;
    if (from->hopeful.cells[cell] == NO_CANDIDATES)
        (void)cells_take(&from->choices);
    *to = *from;
    to->board.cells[cell] = digit;
    to->hopeful.cells[cell] = NO_CANDIDATES;
}

static void extend_path(Neighbourhood *hood) {
    Draft *last = &hood->path[hood->depth - 1];
    const bool removes = hood->depth <= hood->removed;
    const unsigned cells_needed = hood->removed + (removes ? 0 : hood->added) - (hood->depth - 1);
    if (cells_count(last->choices) < cells_needed) {
        hood->depth--;
        return;
    }
    if (removes)
        remove_next(hood, last, last + 1);
    else
        add_next(last, last + 1);
    take_draft(hood);
}

static bool has_pencil_marks(const Board *puzzle) {
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (puzzle->cells[cell] != ALL_CANDIDATES && !candidates_are_single(puzzle->cells[cell]))
            return true;
    return false;
}

static void start_path(Neighbourhood *hood) {
    const Variation *variation = &hood->variation;
    const Board *puzzle = &hood->puzzles[hood->drafted];
    Draft *whole = hood->path;
    *whole = (Draft){.board = *puzzle, .choices = cells_given(puzzle)};
    const unsigned givens = cells_count(whole->choices);
    if (hood->removed + hood->added == 0 || givens < variation->removed ||
        givens - variation->removed + variation->added < FEWEST_CLUES || has_pencil_marks(puzzle))
        return;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (puzzle->cells[cell] != ALL_CANDIDATES)
            whole->hopeful.cells[cell] =
                hood->added == 0 ? puzzle->cells[cell]
                                 : candidates_without(ALL_CANDIDATES, puzzle->cells[cell]);
        else if (hood->added > 0 && !variation->keeps_pattern)
            whole->hopeful.cells[cell] = ALL_CANDIDATES;
    if (learns_from_single_removals(hood))
        tally_single_removals(hood, whole);
    take_draft(hood);
}

/* The nearest neighbours come first: as many givens as can be are put back. */
static void start_puzzle(Neighbourhood *hood, size_t index) {
    const Variation *variation = &hood->variation;
    const unsigned put_back =
        variation->removed < variation->added ? variation->removed : variation->added;
    hood->drafted = index;
    hood->removed = variation->removed - put_back;
    hood->added = variation->added - put_back;
    if (index < hood->puzzle_count)
        start_path(hood);
}

static void tally_more_drafts(Neighbourhood *hood) {
    hood->tally_count = hood->next_tally = 0;
    for (unsigned made = 0; made < MOST_DRAFTS_AT_ONCE && hood->drafted < hood->puzzle_count &&
                            hood->tally_count < MOST_DRAFTS_TALLIED;
         made++) {
        if (hood->depth > 0) {
            extend_path(hood);
        } else if (hood->removed < hood->variation.removed) {
            hood->removed++;
            hood->added++;
            start_path(hood);
        } else {
            start_puzzle(hood, hood->drafted + 1);
        }
    }
    solver_tally(hood->solver, hood->tallies, hood->tally_count);
}

void vary_start(Neighbourhood *hood, Solver *solver, Variation variation, const Board *puzzles,
                size_t count) {
    assert(variation.removed <= CELL_COUNT && variation.added <= CELL_COUNT);
    hood->variation = variation;
    hood->solver = solver;
    hood->puzzles = puzzles;
    hood->puzzle_count = count;
    hood->tally_count = hood->next_tally = hood->next_cell = hood->depth = 0;
    start_puzzle(hood, 0);
    solver_tally(solver, hood->tallies, hood->tally_count);
}

bool vary_next(Neighbourhood *hood, size_t index, const Cancel *cancel, Board *neighbour) {
    assert(index < hood->puzzle_count);
    for (;;) {
        for (; hood->next_tally < hood->tally_count; hood->next_tally++, hood->next_cell = 0) {
            const size_t owner = hood->owners[hood->next_tally];
            if (owner > index)
                return false;
            if (owner == index &&
                tally_take_puzzle(&hood->tallies[hood->next_tally], &hood->next_cell, neighbour))
                return true;
        }
        if (hood->drafted > index || cancel_is_wanted(cancel))
            return false;
        tally_more_drafts(hood);
    }
}
