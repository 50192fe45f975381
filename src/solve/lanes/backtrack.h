/* Between rounds each search goes its own way, with a stack of saved boards of its own. */
#ifndef SOLVE_LANES_BACKTRACK_H
#define SOLVE_LANES_BACKTRACK_H

#include "solve/lanes/guess.h"
#include "solve/lanes/round.h"

/* As many searches as the widest kernel has lanes. A narrower one serves them in turns, so that
 * every kernel takes the same steps. They are numbered, and gathered in sets, as lanes are. */
enum { SEARCH_COUNT = 32 };
_Static_assert(SEARCH_COUNT % LANE_COUNT == 0, "the searches fill whole vectors");

typedef struct Stacks {
    Lanes lanes;
    PaddedBoard current[SEARCH_COUNT];
    LaneSet busy;
    /* A search owns saved[bottom] up to but not including saved[top]. */
    unsigned bottom[SEARCH_COUNT], top[SEARCH_COUNT];
    /* The cell of each search's last choice, those of its saved boards, and those where one failed.
     */
    uint8_t chosen[SEARCH_COUNT], saved_cells[CELL_COUNT][SEARCH_COUNT];
    CellBits failed[SEARCH_COUNT];
    bool has_tables;
    PeerMasks peers;
    /* Depth comes first so that the boards in use lie together. Each guess fills a cell. */
    PaddedBoard saved[CELL_COUNT][SEARCH_COUNT];
} Stacks;

/* An idle search keeps its last board, which is swept for nothing. */
static void clear_stacks(Stacks *stacks) {
    stacks->busy = 0;
    if (stacks->has_tables)
        return;
    plan_visits(&stacks->lanes);
    fill_peer_masks(&stacks->peers);
    stacks->has_tables = true;
}

INLINE void start_search(Stacks *stacks, Lane search, const Board *board) {
    stacks->bottom[search] = stacks->top[search] = 0;
    stacks->chosen[search] = NO_CELL;
    stacks->failed[search] = (CellBits){{0}};
    pad_board(&stacks->current[search], board);
    stacks->busy |= lane_bit(search);
}

INLINE void end_search(Stacks *stacks, Lane search) {
    stacks->busy &= ~lane_bit(search);
}

INLINE Events advance_searches(Stacks *stacks) {
    Events all = {0};
    for (Lane first = 0; first < SEARCH_COUNT; first += LANE_COUNT) {
        if ((stacks->busy >> first & lanes_below(LANE_COUNT)) == 0)
            continue;
        const Events events = run_round(&stacks->lanes, stacks->current + first);
        all.contradicted |= events.contradicted << first & stacks->busy;
        all.solved |= events.solved << first & stacks->busy;
        all.stalled |= events.stalled << first & stacks->busy;
    }
    return all;
}

/* The search goes on with one candidate of a cell, and the saved board keeps the others. A single
 * leaves its peers at once, on both boards, which saves a tenth of the rounds. Returns false if
 * there are none: the last sweep filled the board after taking its tally. */
INLINE bool save_and_guess(Stacks *stacks, Lane search, bool with_care) {
    PaddedBoard *current = &stacks->current[search];
    const Cell cell = with_care ? choose_best_guess(current, &stacks->peers, stacks->failed[search])
                                : choose_any_guess(current);
    const Candidates guess = candidates_lowest(current->board.cells[cell]);
    const Candidates others = candidates_without(current->board.cells[cell], guess);
    if (others == NO_CANDIDATES)
        return false;
    assert(stacks->top[search] < CELL_COUNT);
    stacks->saved_cells[stacks->top[search]][search] = stacks->chosen[search] = (uint8_t)cell;
    PaddedBoard *saved = &stacks->saved[stacks->top[search]++][search];
    const PaddedBoard *peers = &stacks->peers.of[cell];
    copy_board_without(saved, current, peers,
                       candidates_are_single(others) ? others : NO_CANDIDATES);
    saved->board.cells[cell] = others;
    copy_board_without(current, current, peers, guess);
    current->board.cells[cell] = guess;
    return true;
}

INLINE void note_failure(Stacks *stacks, Lane search) {
    const Cell cell = stacks->chosen[search];
    stacks->failed[search].words[cell / 64] |= UINT64_C(1) << cell % 64;
}

/* False if the search has no saved board left. */
INLINE bool restore(Stacks *stacks, Lane search) {
    if (stacks->top[search] == stacks->bottom[search])
        return false;
    copy_board(&stacks->current[search], &stacks->saved[--stacks->top[search]][search]);
    stacks->chosen[search] = stacks->saved_cells[stacks->top[search]][search];
    return true;
}

#endif
