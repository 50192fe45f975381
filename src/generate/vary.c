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
static bool learns_from_single_removals(const NeighbourSearch *search) {
    return search->removed > 1 && search->added <= 1;
}

static void tally_single_removals(NeighbourSearch *search, const Draft *whole) {
    Tally *tally = search->without;
    FOR_EACH_IN (cell, cells_given(&whole->board)) {
        *tally = (Tally){.board = whole->board, .unique = whole->addable};
        tally++->board.cells[cell] = ALL_CANDIDATES;
    }
    size_t count = (size_t)(tally - search->without);
    solver_tally(search->solver, search->without, count);
    /* From one after another, to each in the place of its cell. */
    for (Cell cell = CELL_COUNT; cell-- > 0;)
        if (whole->board.cells[cell] != ALL_CANDIDATES)
            search->without[cell].several = search->without[--count].several;
}

/* Once the removals are made, marks can go only in blank cells. If none is to be added, the
 * question is whether the board is proper as it is: whether a given is in just one solution. */
static void keep_marks_in_blanks(const NeighbourSearch *search, Draft *draft) {
    if (search->added == 0) {
        const Cell given = cells_first(cells_with_marks(&draft->addable));
        draft->addable = (Board){{0}};
        if (given != NO_CELL)
            draft->addable.cells[given] = draft->board.cells[given];
        return;
    }
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (draft->board.cells[cell] != ALL_CANDIDATES)
            draft->addable.cells[cell] = NO_CANDIDATES;
}

/* A mark that is in no solution leads nowhere. Finding all those keeps only one lane busy, and pays
 * only where much would follow; otherwise just the marks that clash with a given are dropped. */
static void drop_impossible_marks(Solver *solver, Draft *draft, unsigned additions_left) {
    Tally tally = {.board = draft->board, .unique = draft->addable};
    if (additions_left > 2)
        solver_tally(solver, &tally, 1);
    else
        units_prune_givens(&draft->board, &tally.unique);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        draft->addable.cells[cell] &= tally.unique.cells[cell] | tally.several.cells[cell];
}

/* Takes in the draft just past the end of the path: it is dropped, awaits its tally, or joins the
 * path. It has had `depth` changes. */
static void take_draft(NeighbourSearch *search) {
    Draft *draft = &search->path[search->depth];
    if (search->depth == search->removed)
        keep_marks_in_blanks(search, draft);
    if (!cells_any(cells_with_marks(&draft->addable)))
        return;
    if (search->depth >= search->removed) {
        const unsigned additions_left = search->removed + search->added - search->depth;
        if (additions_left <= 1) {
            search->owners[search->tally_count] = search->drafted;
            search->tallies[search->tally_count++] =
                (Tally){.board = draft->board, .unique = draft->addable};
            return;
        }
        drop_impossible_marks(search->solver, draft, additions_left);
        draft->choices = cells_with_marks(&draft->addable);
    }
    search->depth++;
}

static void remove_next(const NeighbourSearch *search, Draft *from, Draft *to) {
    const Cell removed = cells_take(&from->choices);
    *to = *from;
    to->addable.cells[removed] &= (Candidates)~to->board.cells[removed];
    to->board.cells[removed] = ALL_CANDIDATES;
    if (learns_from_single_removals(search))
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            to->addable.cells[cell] &= (Candidates)~search->without[removed].several.cells[cell];
}

/* The marks before the one added have had their turn, and may no longer be added. */
static void add_next(Draft *from, Draft *to) {
    const Cell cell = cells_first(from->choices);
    const Candidates digit = candidates_lowest(from->addable.cells[cell]);
    from->addable.cells[cell] ^= digit;
    if (from->addable.cells[cell] == NO_CANDIDATES)
        (void)cells_take(&from->choices);
    *to = *from;
    to->board.cells[cell] = digit;
    to->addable.cells[cell] = NO_CANDIDATES;
}

static void extend_path(NeighbourSearch *search) {
    Draft *last = &search->path[search->depth - 1];
    const bool removes = search->depth <= search->removed;
    const unsigned cells_needed =
        search->removed + (removes ? 0 : search->added) - (search->depth - 1);
    if (cells_count(last->choices) < cells_needed) {
        search->depth--;
        return;
    }
    if (removes)
        remove_next(search, last, last + 1);
    else
        add_next(last, last + 1);
    take_draft(search);
}

static bool has_pencil_marks(const Board *puzzle) {
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (puzzle->cells[cell] != ALL_CANDIDATES && !candidates_are_single(puzzle->cells[cell]))
            return true;
    return false;
}

static void start_path(NeighbourSearch *search) {
    const Variation *variation = &search->variation;
    const Board *puzzle = &search->puzzles[search->drafted];
    Draft *whole = search->path;
    *whole = (Draft){.board = *puzzle, .choices = cells_given(puzzle)};
    const unsigned givens = cells_count(whole->choices);
    if (search->removed + search->added == 0 || givens < variation->removed ||
        givens - variation->removed + variation->added < FEWEST_CLUES || has_pencil_marks(puzzle))
        return;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (puzzle->cells[cell] != ALL_CANDIDATES)
            whole->addable.cells[cell] =
                search->added == 0 ? puzzle->cells[cell]
                                   : candidates_without(ALL_CANDIDATES, puzzle->cells[cell]);
        else if (search->added > 0 && !variation->keeps_pattern)
            whole->addable.cells[cell] = ALL_CANDIDATES;
    if (learns_from_single_removals(search))
        tally_single_removals(search, whole);
    take_draft(search);
}

/* The nearest neighbours come first: as many givens as can be are put back. */
static void start_puzzle(NeighbourSearch *search, size_t index) {
    const Variation *variation = &search->variation;
    const unsigned put_back =
        variation->removed < variation->added ? variation->removed : variation->added;
    search->drafted = index;
    search->removed = variation->removed - put_back;
    search->added = variation->added - put_back;
    if (index < search->puzzle_count)
        start_path(search);
}

static void tally_more_drafts(NeighbourSearch *search) {
    search->tally_count = search->next_tally = 0;
    for (unsigned made = 0; made < MOST_DRAFTS_AT_ONCE && search->drafted < search->puzzle_count &&
                            search->tally_count < MOST_DRAFTS_TALLIED;
         made++) {
        if (search->depth > 0) {
            extend_path(search);
        } else if (search->removed < search->variation.removed) {
            search->removed++;
            search->added++;
            start_path(search);
        } else {
            start_puzzle(search, search->drafted + 1);
        }
    }
    solver_tally(search->solver, search->tallies, search->tally_count);
}

void vary_start(NeighbourSearch *search, Solver *solver, Variation variation, const Board *puzzles,
                size_t count) {
    assert(variation.removed <= CELL_COUNT && variation.added <= CELL_COUNT);
    search->variation = variation;
    search->solver = solver;
    search->puzzles = puzzles;
    search->puzzle_count = count;
    search->tally_count = search->next_tally = search->next_cell = search->depth = 0;
    start_puzzle(search, 0);
    solver_tally(solver, search->tallies, search->tally_count);
}

bool vary_next(NeighbourSearch *search, size_t index, const Cancel *cancel, Board *neighbour) {
    assert(index < search->puzzle_count);
    for (;;) {
        for (; search->next_tally < search->tally_count;
             search->next_tally++, search->next_cell = 0) {
            const size_t owner = search->owners[search->next_tally];
            if (owner > index)
                return false;
            if (owner == index && tally_take_puzzle(&search->tallies[search->next_tally],
                                                    &search->next_cell, neighbour))
                return true;
        }
        if (search->drafted > index || cancel_is_wanted(cancel))
            return false;
        tally_more_drafts(search);
    }
}
