/*
 * The neighbours of puzzles: all other proper puzzles that come of taking some givens out and then
 * putting some in. They are handed out one at a time, so there may be any number of them.
 */
#ifndef GENERATE_VARY_H
#define GENERATE_VARY_H

#include "base/cancel.h"
#include "board/cell_set.h"
#include "solve/solver.h"

typedef struct Variation {
    unsigned removed, added; /* up to CELL_COUNT each */
    bool keeps_pattern;      /* givens are added only where others were removed */
} Variation;

/* A puzzle that is partly changed. */
typedef struct Draft {
    Board board;
    Board addable;   /* the marks that may yet be added */
    CellSet choices; /* the cells still to be tried for the next change */
} Draft;

enum { MOST_DRAFTS_TALLIED = 1024 };

/* One thread's working memory. */
typedef struct NeighbourSearch {
    Variation variation;
    Solver *solver;
    const Board *puzzles;
    size_t puzzle_count;

    /* Drafts are made ahead, for as many puzzles as it takes to fill the lanes. */
    size_t drafted;          /* the puzzle that they have come to */
    unsigned removed, added; /* for now; fewer than the variation's if some are put back */
    Draft path[2 * CELL_COUNT];
    unsigned depth;
    Tally without[CELL_COUNT]; /* of that puzzle, less each of its givens */

    /* The drafts that lack only their last mark, and whose each is. */
    Tally tallies[MOST_DRAFTS_TALLIED];
    size_t owners[MOST_DRAFTS_TALLIED];
    size_t tally_count, next_tally;
    Cell next_cell;
} NeighbourSearch;

/* The puzzles need not be proper, and are not copied. Pencil marks have no neighbours. */
void vary_start(NeighbourSearch *search, Solver *solver, Variation variation, const Board *puzzles,
                size_t count);

/* The next neighbour of the puzzle with this index; those of earlier puzzles are passed over. False
 * if it has no more, or if the work is cancelled. The order is the same for all kernels. */
bool vary_next(NeighbourSearch *search, size_t index, const Cancel *cancel, Board *neighbour);

#endif
