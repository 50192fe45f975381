#include "generate/generate.h"

#include "generate/fill.h"

/* Minimal puzzles seldom have this many clues. A range that starts here is a wish for more than are
 * needed, and the puzzles are spread over it. */
enum { MANY_CLUES = 29 };

void generate_attempts(Digger *digger, Solver *solver, const Request *request, uint64_t first,
                       size_t count) {
    assert(count <= MOST_DIGS);
    for (size_t i = 0; i < count; i++) {
        Dig *dig = &digger->digs[i];
        Random random = random_stream(request->seed, first + i);
        fill_grid(&random, &dig->solution);
        board_from_grid(&dig->puzzle, &dig->solution);
        unsigned fewest = request->fewest_clues;
        if (fewest >= MANY_CLUES)
            fewest += random_below(&random, request->most_clues - fewest + 1);
        dig_start(dig, &random, fewest);
    }
    dig_all(digger, solver, count, request->symmetry);
}

/* As many as are wanted, in case all are kept; after that, twice as many each time. */
size_t generate_next_count(uint64_t attempts_made, uint64_t wanted_in_all) {
    const uint64_t count =
        wanted_in_all > attempts_made ? wanted_in_all - attempts_made : attempts_made;
    return count < MOST_DIGS ? (size_t)count : MOST_DIGS;
}
