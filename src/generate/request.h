/* The kind of puzzle that is asked for, and whether a puzzle is of that kind. */
#ifndef GENERATE_REQUEST_H
#define GENERATE_REQUEST_H

#include "generate/dig.h"
#include "logic/ladders/ladders.h"
#include "logic/ladders/rating.h"

/* No puzzle has one solution with fewer, and a full grid is no puzzle. */
enum { FEWEST_CLUES = 17, MOST_CLUES = CELL_COUNT - 1 };

#define ANY_TECHNIQUE TECHNIQUE_COUNT

typedef struct Request {
    uint64_t seed;
    Symmetry symmetry;
    unsigned fewest_clues, most_clues;
    Rating lowest, highest;
    Technique technique; /* of the hardest step */
    LadderKind ladder;   /* on which that is; the ratings are always Sudoku Explainer's */
    CellSet pattern;     /* the cells of the clues, or none if they may be anywhere */
} Request;

/* For any minimal puzzle. */
Request request_any(uint64_t seed);

void request_set_level(Request *request, Level level);

/* This takes the place of its symmetry and its range of clues. */
void request_set_pattern(Request *request, CellSet pattern);

/* Whether digging alone would hardly ever meet it. */
bool request_needs_walk(const Request *request);

/* Whether the puzzles must be rated to know if they meet it. */
bool request_needs_rating(const Request *request);

/* `workspace` may be NULL unless the request needs rating. */
bool request_is_met(const Dig *dig, const Request *request, Workspace *workspace);

#endif
