#include "generate/request.h"

Request request_any(uint64_t seed) {
    return (Request){seed, SYMMETRY_NONE, FEWEST_CLUES, MOST_CLUES,
                     0,    RATING_BEYOND, ANY_TECHNIQUE};
}

void request_set_level(Request *request, Level level) {
    request->lowest = level == LEVEL_EASY ? 0 : rating_level_ceilings[level - 1] + 1;
    request->highest = rating_level_ceilings[level];
}

bool request_needs_rating(const Request *request) {
    return request->lowest > 0 || request->highest < RATING_BEYOND ||
           request->technique != ANY_TECHNIQUE;
}

/* Rating stops once it is past the range; or, if that has no top, once it is inside. */
bool request_is_met(const Dig *dig, const Request *request, Workspace *workspace) {
    if (dig->givens > request->most_clues)
        return false;
    if (!request_needs_rating(request))
        return true;
    Rating ceiling = request->highest;
    if (request->technique != ANY_TECHNIQUE && techniques[request->technique].highest < ceiling)
        ceiling = techniques[request->technique].highest;
    if (request->technique == ANY_TECHNIQUE && ceiling == RATING_BEYOND &&
        request->lowest <= LEAST_RATING_BEYOND)
        ceiling = request->lowest - 1;
    const Difficulty difficulty =
        rating_of_puzzle(workspace, &dig->puzzle, &dig->solution, ceiling);
    if (request->technique != ANY_TECHNIQUE &&
        (difficulty.hardest > ceiling || difficulty.technique != request->technique))
        return false;
    return difficulty.hardest >= request->lowest && difficulty.hardest <= request->highest;
}
