#include "generate/generate.h"

#include "generate/fill.h"

/* Minimal puzzles seldom have this many clues. A range that starts here is a wish for more than are
 * needed, and the puzzles are spread over it. */
enum { MANY_CLUES = 29 };

Request generate_any(uint64_t seed) {
    return (Request){seed, SYMMETRY_NONE, FEWEST_CLUES, MOST_CLUES,
                     0,    RATING_BEYOND, ANY_TECHNIQUE};
}

void generate_ask_level(Request *request, Level level) {
    request->lowest = level == LEVEL_EASY ? 0 : rating_level_ceilings[level - 1] + 1;
    request->highest = rating_level_ceilings[level];
}

bool generate_rates(const Request *request) {
    return request->lowest > 0 || request->highest < RATING_BEYOND ||
           request->technique != ANY_TECHNIQUE;
}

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

/* Rating stops once it is past the range; or, if that has no top, once it is inside. */
bool generate_meets(const Dig *attempt, const Request *request, Ladder *ladder) {
    if (attempt->givens > request->most_clues)
        return false;
    if (!generate_rates(request))
        return true;
    Rating ceiling = request->highest;
    if (request->technique != ANY_TECHNIQUE && techniques[request->technique].highest < ceiling)
        ceiling = techniques[request->technique].highest;
    if (request->technique == ANY_TECHNIQUE && ceiling == RATING_BEYOND &&
        request->lowest <= LEAST_RATING_BEYOND)
        ceiling = request->lowest - 1;
    const Difficulty difficulty = rating_of_puzzle(ladder, &attempt->puzzle, ceiling);
    if (request->technique != ANY_TECHNIQUE &&
        (difficulty.hardest > ceiling || difficulty.technique != request->technique))
        return false;
    return difficulty.hardest >= request->lowest && difficulty.hardest <= request->highest;
}

/* As many as are wanted, in case all are kept; after that, twice as many each time. */
size_t generate_next_count(uint64_t attempts_made, uint64_t wanted_in_all) {
    const uint64_t count =
        wanted_in_all > attempts_made ? wanted_in_all - attempts_made : attempts_made;
    return count < MOST_DIGS ? (size_t)count : MOST_DIGS;
}
