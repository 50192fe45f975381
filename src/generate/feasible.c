#include "generate/feasible.h"

/* All puzzles with 17 clues are known, and only diagonal symmetry is found among them. */
unsigned feasible_fewest_clues(Symmetry symmetry) {
    if (symmetry == SYMMETRY_ROTATE_90)
        return 20;
    const bool is_found = symmetry == SYMMETRY_NONE || symmetry == SYMMETRY_DIAGONAL ||
                          symmetry == SYMMETRY_ANTIDIAGONAL;
    return is_found ? FEWEST_CLUES : FEWEST_CLUES + 1;
}

static const Rung *rung_of(Technique technique) {
    return ladder_rung(&explainer_ladder, technique);
}

/* With no last cell, each unit that has a blank has two, which takes four blanks. With no hidden
 * single either, each missing digit is missing at least twice, and shares its cells with another.
 * Two digits alone would give two solutions, so it takes three, and six blanks. */
static unsigned most_clues_for(Rating lowest) {
    if (lowest > rung_of(HIDDEN_SINGLE)->highest)
        return CELL_COUNT - 6;
    return lowest > rung_of(LAST_OPEN_CELL)->highest ? CELL_COUNT - 4 : MOST_CLUES;
}

/* A quarter turn moves cells in fours, all but the centre. */
static bool has_clue_count(const Request *request) {
    for (unsigned clues = feasible_fewest_clues(request->symmetry); clues <= MOST_CLUES; clues++)
        if (clues >= request->fewest_clues && clues <= request->most_clues &&
            (request->symmetry != SYMMETRY_ROTATE_90 || clues % 4 <= 1))
            return true;
    return false;
}

bool feasible_rating(Rating rating, Technique technique) {
    if (rating > HIGHEST_KNOWN_RATING && rating != RATING_BEYOND)
        return false;
    for (Technique other = 0; other < TECHNIQUE_COUNT; other++)
        if ((technique == ANY_TECHNIQUE || other == technique) &&
            explainer_has_value(other, rating))
            return true;
    return false;
}

/* The least that meets the request, or something above its range. */
static Rating find_lowest(const Request *request, Technique technique) {
    Rating rating = request->lowest;
    while (rating <= request->highest && !feasible_rating(rating, technique))
        rating++;
    return rating;
}

bool feasible_wants_last_cells(const Request *request) {
    return request->technique == LAST_OPEN_CELL ||
           request->highest < rung_of(HIDDEN_SINGLE)->lowest;
}

/* The least rating that a technique of the player's allows in the range, or something above that.
 * Both ladders start with the same two rungs, and get equally far with singles, and with sets and
 * fish. */
static Rating find_lowest_for_player(const Request *request) {
    const Rating value = ladder_rung(&player_ladder, request->technique)->lowest;
    if (request->technique == LAST_OPEN_CELL || request->technique == HIDDEN_SINGLE)
        return find_lowest(request, request->technique);
    const bool is_basic = value <= ladder_rung(&player_ladder, JELLYFISH)->lowest;
    const Rating least = rung_of(is_basic ? DIRECT_POINTING : XY_WING)->lowest;
    const Rating lowest = request->lowest > least ? request->lowest : least;
    const Technique top = request->technique == NAKED_SINGLE ? NAKED_SINGLE : HIDDEN_QUAD;
    return is_basic && lowest > rung_of(top)->highest ? RATING_BEYOND + 1 : lowest;
}

Obstacle feasible_find_obstacle(const Request *request) {
    if (!has_clue_count(request))
        return OBSTACLE_CLUES;
    const Ladder ladder = ladders_get(request->ladder, true);
    if (request->technique != ANY_TECHNIQUE && !ladder_rung(&ladder, request->technique))
        return OBSTACLE_LADDER;
    if (request->technique == DIRECT_CLAIMING)
        return OBSTACLE_NEVER_HARDEST;
    if (request->lowest > HIGHEST_KNOWN_RATING ||
        find_lowest(request, ANY_TECHNIQUE) > request->highest)
        return OBSTACLE_RATING;
    const bool is_players = request->ladder == LADDER_PLAYER && request->technique != ANY_TECHNIQUE;
    const Rating lowest =
        is_players ? find_lowest_for_player(request) : find_lowest(request, request->technique);
    if (lowest > request->highest)
        return is_players ? OBSTACLE_PLAYER_TECHNIQUE : OBSTACLE_TECHNIQUE;
    if (request->fewest_clues > most_clues_for(lowest))
        return OBSTACLE_TOO_MANY_CLUES;
    return feasible_wants_last_cells(request) && request->fewest_clues < FEWEST_CLUES_FOR_LAST_CELLS
               ? OBSTACLE_TOO_FEW_CLUES
               : OBSTACLE_NONE;
}
