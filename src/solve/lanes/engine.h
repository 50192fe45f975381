/* The two ways to keep the lanes busy: a puzzle for each, or subtrees of one puzzle for all. */
#ifndef SOLVE_LANES_ENGINE_H
#define SOLVE_LANES_ENGINE_H

#include "solve/kernel.h"
#include "solve/lanes/stacks.h"

/* The lanes guess by a fixed rule, which some sparse grids lead into a huge dead subtree. Past
 * this many guesses, far more than the hardest proper puzzles take, the plain engine takes over. */
enum { GUESS_BUDGET = 2000 };

/* The same for a count, in guesses since the last solution. */
enum { SHARED_GUESS_BUDGET = 16 * GUESS_BUDGET };

#define ALL_LANES (lane_bit(LANE_COUNT) - 1)

typedef struct Queue {
    const Board *puzzles;
    Outcome *outcomes;
    size_t next, count;
    Outcome *of_lane[LANE_COUNT];
} Queue;

static void take_next_puzzle(Lanes *lanes, Lane lane, Queue *queue) {
    if (queue->next == queue->count) {
        lanes->busy &= ~lane_bit(lane);
        return;
    }
    Outcome *outcome = &queue->outcomes[queue->next];
    outcome->solutions = outcome->guesses = 0;
    queue->of_lane[lane] = outcome;
    start_lane(lanes, lane, &queue->puzzles[queue->next++]);
}

/* What a lane does depends on its own puzzle alone, so the outcomes do not depend on the number of
 * lanes or on the other puzzles. */
static void solve_batch(void *workspace, const Board *puzzles, size_t count, uint64_t limit,
                        Outcome *outcomes) {
    Lanes *lanes = workspace;
    Queue queue = {.puzzles = puzzles, .outcomes = outcomes, .count = count};
    start_lanes(lanes);
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        take_next_puzzle(lanes, lane, &queue);

    while (lanes->busy != 0) {
        Events events = advance_lanes(lanes);
        save_lanes(lanes, events.stalled);
        while (events.solved != 0) {
            const Lane lane = lane_take(&events.solved);
            Outcome *outcome = queue.of_lane[lane];
            if (outcome->solutions++ == 0)
                read_solution(lanes, lane, &outcome->first);
            if (outcome->solutions == limit || !restore_lane(lanes, lane))
                take_next_puzzle(lanes, lane, &queue);
        }
        while (events.contradicted != 0) {
            const Lane lane = lane_take(&events.contradicted);
            if (!restore_lane(lanes, lane))
                take_next_puzzle(lanes, lane, &queue);
        }
        while (events.stalled != 0) {
            const Lane lane = lane_take(&events.stalled);
            Outcome *outcome = queue.of_lane[lane];
            if (outcome->guesses < GUESS_BUDGET) {
                outcome->guesses++;
                guess_in_lane(lanes, lane);
            } else {
                outcome->solutions = SOLUTIONS_UNKNOWN;
                take_next_puzzle(lanes, lane, &queue);
            }
        }
    }
}

static void employ_idle_lanes(Lanes *lanes) {
    for (LaneSet idle = ALL_LANES & ~lanes->busy; idle != 0;)
        if (!share_saved_board(lanes, lane_take(&idle)))
            return;
}

/* The saved boards are disjoint parts of the search, so it does not matter who counts which. */
static void count_one(void *workspace, const Board *puzzle, uint64_t limit, const Watcher *watcher,
                      Outcome *outcome) {
    Lanes *lanes = workspace;
    start_lanes(lanes);
    start_lane(lanes, 0, puzzle);
    outcome->solutions = outcome->guesses = 0;
    uint64_t guesses_at_last_solution = 0;

    while (lanes->busy != 0 && outcome->solutions < limit) {
        Events events = advance_lanes(lanes);
        save_lanes(lanes, events.stalled);
        for (LaneSet ended = events.solved | events.contradicted; ended != 0;) {
            const Lane lane = lane_take(&ended);
            if ((events.solved & lane_bit(lane)) && outcome->solutions < limit) {
                watcher_report_progress(watcher, ++outcome->solutions);
                guesses_at_last_solution = outcome->guesses;
            }
            if (!restore_lane(lanes, lane))
                lanes->busy &= ~lane_bit(lane);
        }
        for (; events.stalled != 0; outcome->guesses++)
            guess_in_lane(lanes, lane_take(&events.stalled));
        if (outcome->guesses - guesses_at_last_solution > SHARED_GUESS_BUDGET) {
            outcome->solutions = SOLUTIONS_UNKNOWN;
            return;
        }
        employ_idle_lanes(lanes);
    }
}

#endif
