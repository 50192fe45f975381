/* Between rounds each search goes its own way, with a stack of boards: the one that it works on
 * above those that it has saved. */
#ifndef SOLVE_LANES_STACKS_H
#define SOLVE_LANES_STACKS_H

#include "solve/lanes/guess.h"
#include "solve/lanes/round.h"

/* As many searches as the widest kernel has lanes. A narrower one serves them in turns, so that
 * every kernel takes the same steps. They are numbered, and gathered in sets, as lanes are. */
enum { SEARCH_COUNT = 16 };
_Static_assert(SEARCH_COUNT % LANE_COUNT == 0, "the searches fill whole vectors");

typedef struct Stacks {
    LaneSet busy;
    unsigned bottom[SEARCH_COUNT], top[SEARCH_COUNT];
    Board *current[SEARCH_COUNT]; /* the board at the top of each stack */
    bool has_peer_masks;
    PeerMasks peers;
    /* Depth comes first so that the boards in use lie together. Each guess fills a cell. */
    PaddedBoard boards[CELL_COUNT + 1][SEARCH_COUNT];
} Stacks;

INLINE PaddedBoard *top_board(Stacks *stacks, Lane search) {
    return &stacks->boards[stacks->top[search]][search];
}

INLINE void set_top(Stacks *stacks, Lane search, unsigned depth) {
    assert(depth <= CELL_COUNT);
    stacks->top[search] = depth;
    stacks->current[search] = &stacks->boards[depth][search].board;
}

/* An idle search keeps some board, which is swept for nothing. */
static void clear_stacks(Stacks *stacks) {
    stacks->busy = 0;
    for (Lane search = 0; search < SEARCH_COUNT; search++)
        set_top(stacks, search, 0);
    if (!stacks->has_peer_masks)
        fill_peer_masks(&stacks->peers);
    stacks->has_peer_masks = true;
}

INLINE void start_search(Stacks *stacks, Lane search, const Board *board) {
    stacks->bottom[search] = 0;
    set_top(stacks, search, 0);
    copy_board(top_board(stacks, search), board);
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
        const Events events = run_round(stacks->current + first);
        all.contradicted |= events.contradicted << first & stacks->busy;
        all.solved |= events.solved << first & stacks->busy;
        all.stalled |= events.stalled << first & stacks->busy;
    }
    return all;
}

/* The search goes on with one candidate of a cell, and the saved board keeps the others. Returns
 * false if there are none: the last sweep filled the board after taking its tally. */
INLINE bool save_and_guess(Stacks *stacks, Lane search, bool with_care) {
    const PaddedBoard *board = top_board(stacks, search);
    const Cell cell =
        with_care ? choose_best_guess(board, &stacks->peers) : choose_any_guess(board);
    Board *saved = stacks->current[search];
    const Candidates guess = candidates_lowest(saved->cells[cell]);
    const Candidates others = candidates_without(saved->cells[cell], guess);
    if (others == NO_CANDIDATES)
        return false;
    set_top(stacks, search, stacks->top[search] + 1);
    copy_board(top_board(stacks, search), saved);
    stacks->current[search]->cells[cell] = guess;
    saved->cells[cell] = others;
    return true;
}

/* False if the search has no saved board left. */
INLINE bool restore(Stacks *stacks, Lane search) {
    if (stacks->top[search] == stacks->bottom[search])
        return false;
    set_top(stacks, search, stacks->top[search] - 1);
    return true;
}

#endif
