/* Between sweeps each lane goes its own way, with a stack of saved boards of its own. */
#ifndef SOLVE_LANES_STACKS_H
#define SOLVE_LANES_STACKS_H

#include <assert.h>

#include "solve/lanes/guess.h"
#include "solve/lanes/sweep.h"

/* Vectors to a sweep, single numbers to the code that serves one lane. */
typedef union LaneCells {
    Vector vectors[CELL_COUNT];
    Candidates numbers[CELL_COUNT * LANE_COUNT];
} LaneCells;

typedef struct Lanes {
    LaneCells cells;
    Vector unplaced; /* as the last sweep found it */
    LaneSet busy;
    LaneSet reloaded; /* lanes whose `unplaced` belongs to another board */
    /* A lane owns saved[bottom] up to but not including saved[top]. */
    unsigned bottom[LANE_COUNT], top[LANE_COUNT];
    bool peers_marked;
    PeerMasks peers;
    /* Depth comes first so that the boards in use lie together. Each guess fills a cell; the extra
     * level is for the copy that is made before it is known whether a cell is left to guess. */
    PaddedBoard saved[CELL_COUNT + 1][LANE_COUNT];
} Lanes;

/* The busy lanes that need attention after a sweep. No lane is in two sets. */
typedef struct Events {
    LaneSet contradicted, solved, stalled;
} Events;

/* A lane's board is every LANE_COUNT-th number from here on. */
INLINE Candidates *first_cell(Lanes *lanes, Lane lane) {
    return lanes->cells.numbers + lane;
}

static void start_lanes(Lanes *lanes) {
    lanes->busy = 0;
    if (!lanes->peers_marked)
        mark_peers(&lanes->peers);
    lanes->peers_marked = true;
}

/* A lane has stalled when a whole sweep finds no new single. */
INLINE Events advance_lanes(Lanes *lanes) {
    const Findings found = sweep(lanes->cells.vectors);
    const Vector sound =
        vector_is_zero(found.sound_digits ^ ALL_CANDIDATES) & ~vector_is_zero(found.no_empty_cell);
    const LaneSet alive = lanes->busy & vector_lanes(sound);
    const LaneSet full = vector_lanes(vector_is_zero(found.unplaced));
    const LaneSet still = vector_lanes(vector_is_zero(found.unplaced ^ lanes->unplaced));
    const Events events = {lanes->busy & ~alive, alive & full,
                           alive & ~full & still & ~lanes->reloaded};
    lanes->unplaced = found.unplaced;
    lanes->reloaded = 0;
    return events;
}

static void load_lane(Lanes *lanes, Lane lane, const Board *board) {
    Candidates *cells = first_cell(lanes, lane);
    UNROLL
    for (size_t cell = 0; cell < CELL_COUNT; cell++)
        cells[cell * LANE_COUNT] = board->cells[cell];
    lanes->reloaded |= lane_bit(lane);
}

static void start_lane(Lanes *lanes, Lane lane, const Board *board) {
    load_lane(lanes, lane, board);
    lanes->bottom[lane] = lanes->top[lane] = 0;
    lanes->busy |= lane_bit(lane);
}

static void read_solution(Lanes *lanes, Lane lane, Grid *solution) {
    const Candidates *cells = first_cell(lanes, lane);
    UNROLL
    for (size_t cell = 0; cell < CELL_COUNT; cell++)
        solution->digits[cell] = (Digit)(__builtin_ctz(cells[cell * LANE_COUNT]) + 1);
}

static void copy_lane(const Candidates *cells, Board *board) {
    UNROLL
    for (size_t cell = 0; cell < CELL_COUNT; cell++)
        board->cells[cell] = cells[cell * LANE_COUNT];
}

/* Copies the boards of stalled lanes to their stacks. This comes well before the guess, which
 * reads the copy as vectors and would have to wait for the 81 narrow stores. */
INLINE void save_lanes(Lanes *lanes, LaneSet stalled) {
    while (stalled != 0) {
        const Lane lane = lane_take(&stalled);
        assert(lanes->top[lane] <= CELL_COUNT);
        copy_lane(first_cell(lanes, lane), &lanes->saved[lanes->top[lane]][lane].board);
    }
}

/* The lane goes on with one candidate of a cell, and its saved board keeps the others. */
INLINE void guess_in_lane(Lanes *lanes, Lane lane) {
    PaddedBoard *saved = &lanes->saved[lanes->top[lane]][lane];
    const Cell cell = choose_guess(saved, &lanes->peers);
    const Candidates guess = candidates_lowest(saved->board.cells[cell]);
    const Candidates others = candidates_without(saved->board.cells[cell], guess);
    first_cell(lanes, lane)[(size_t)cell * LANE_COUNT] = guess;
    saved->board.cells[cell] = others;
    /* The sweep may have filled the last cell after taking its tally: then nothing is saved. */
    lanes->top[lane] += others != NO_CANDIDATES;
    lanes->reloaded |= lane_bit(lane);
}

/* False if the lane has no saved board left. */
INLINE bool restore_lane(Lanes *lanes, Lane lane) {
    if (lanes->top[lane] == lanes->bottom[lane])
        return false;
    load_lane(lanes, lane, &lanes->saved[--lanes->top[lane]][lane].board);
    return true;
}

/* Gives an idle lane the oldest board of the lane that has saved most: the oldest has the largest
 * subtree. False if no lane has one to spare. */
static bool share_saved_board(Lanes *lanes, Lane idle) {
    Lane giver = 0;
    unsigned most = 0;
    for (LaneSet busy = lanes->busy; busy != 0;) {
        const Lane lane = lane_take(&busy);
        if (lanes->top[lane] - lanes->bottom[lane] > most) {
            most = lanes->top[lane] - lanes->bottom[lane];
            giver = lane;
        }
    }
    if (most > 0)
        start_lane(lanes, idle, &lanes->saved[lanes->bottom[giver]++][giver].board);
    return most > 0;
}

#endif
