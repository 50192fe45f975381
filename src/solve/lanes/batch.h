/* Keeps the lanes busy with a puzzle each. What a search does depends on its own puzzle alone, so
 * the outcomes do not depend on the number of lanes or on the other puzzles. */
#ifndef SOLVE_LANES_BATCH_H
#define SOLVE_LANES_BATCH_H

#include "solve/backtrack.h"
#include "solve/lanes/backtrack.h"

/* The lanes guess by a fixed rule, which some sparse grids lead into a huge dead subtree. Past
 * this many guesses, far more than the hardest proper puzzles take, the plain engine takes over. */
enum { GUESS_BUDGET = 2000 };

typedef struct Queue {
    const Board *puzzles;
    Outcome *outcomes;
    size_t next, count;
    Outcome *of_search[SEARCH_COUNT];
    LaneSet contradicted; /* the searches that have met a contradiction */
} Queue;

INLINE void take_next_puzzle(Stacks *stacks, Lane search, Queue *queue) {
    if (queue->next == queue->count) {
        end_search(stacks, search);
        return;
    }
    Outcome *outcome = &queue->outcomes[queue->next];
    outcome->solutions = outcome->guesses = 0;
    queue->of_search[search] = outcome;
    queue->contradicted &= ~lane_bit(search);
    start_search(stacks, search, &queue->puzzles[queue->next++]);
}

/* The first guess is chosen with care, as it halves the whole tree. Later ones are worth it only
 * once a contradiction has shown that solutions are not everywhere. Dropping the care when few
 * cells are open is slower on all but ambiguous puzzles. */
INLINE void guess_or_hand_over(Stacks *stacks, Lane search, Queue *queue, uint64_t limit) {
    Outcome *outcome = queue->of_search[search];
    if (outcome->guesses < GUESS_BUDGET) {
        const bool with_care = outcome->guesses == 0 || (queue->contradicted & lane_bit(search));
        outcome->guesses += save_and_guess(stacks, search, with_care);
        return;
    }
    outcome->solutions = 0;
    (void)backtrack_add(&queue->puzzles[outcome - queue->outcomes], limit, NULL, outcome);
    take_next_puzzle(stacks, search, queue);
}

static void solve_batch(void *workspace, const Board *puzzles, size_t count, uint64_t limit,
                        Outcome *outcomes) {
    Stacks *stacks = workspace;
    Queue queue = {.puzzles = puzzles, .outcomes = outcomes, .count = count};
    clear_stacks(stacks);
    for (Lane search = 0; search < SEARCH_COUNT; search++)
        take_next_puzzle(stacks, search, &queue);

    while (stacks->busy != 0) {
        Events events = advance_searches(stacks);
        queue.contradicted |= events.contradicted;
        while (events.solved != 0) {
            const Lane search = lane_take(&events.solved);
            Outcome *outcome = queue.of_search[search];
            if (outcome->solutions++ == 0)
                read_solution(&stacks->current[search], &outcome->first);
            if (outcome->solutions == limit || !restore(stacks, search))
                take_next_puzzle(stacks, search, &queue);
        }
        while (events.contradicted != 0) {
            const Lane search = lane_take(&events.contradicted);
            if (!restore(stacks, search))
                take_next_puzzle(stacks, search, &queue);
        }
        while (events.stalled != 0)
            guess_or_hand_over(stacks, lane_take(&events.stalled), &queue, limit);
    }
}

#endif
