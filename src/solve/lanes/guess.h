/*
 * Where to guess on a stalled board. Only some boards stall in a round, so here a vector holds
 * neighbouring cells of one board instead of one cell of many boards. A cell with two candidates is
 * a pair. The last cell is left out, since it would take a vector of its own.
 *
 * One could also guess where a digit has just two arrangements in a band. In a simulation that made
 * a sixth fewer guesses on the hardest puzzles and few fewer on others, but 54 bands and digits
 * would have to be scored.
 */
#ifndef SOLVE_LANES_GUESS_H
#define SOLVE_LANES_GUESS_H

#include "board/units.h"
#include "solve/lanes/boards.h"

/* Scoring more pairs than this costs more time than the better guess saves. */
enum { MOST_PAIRS_SCORED = 8 };

/* For each cell, a mask of its peers. */
typedef struct PeerMasks {
    PaddedBoard of[CELL_COUNT];
} PeerMasks;

/* One bit for each cell. */
typedef struct CellBits {
    uint64_t words[2];
} CellBits;

typedef struct Survey {
    /* What it is worth to take a candidate from each cell: 4 for a pair, which is then solved,
     * and 1 for any other. */
    Vector worth[BOARD_VECTORS];
    CellBits pairs;
} Survey;

static void fill_peer_masks(PeerMasks *peers) {
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Candidates *mask = peers->of[cell].board.cells;
        for (unsigned kind = 0; kind < UNITS_PER_CELL; kind++)
            for (unsigned i = 0; i < SIDE; i++)
                mask[units_cells[units_of_cell[cell][kind]][i]] = UINT16_MAX;
        mask[cell] = mask[LAST_CELL] = 0;
    }
}

/* Each cell's number, for the nth vector of a board; but zero for the last cell and the padding. */
INLINE Vector cell_numbers(unsigned n) {
    Vector numbers = {0};
    UNROLL
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        numbers[lane] = (uint16_t)(n * LANE_COUNT + lane < LAST_CELL ? n * LANE_COUNT + lane : 0);
    return numbers;
}

/* All but the first cell and the last, which is near enough for a threshold. */
INLINE unsigned count_open_cells(const PaddedBoard *board) {
    Vector open = vector_of(0);
    UNROLL
    for (unsigned i = 0; i < BOARD_VECTORS; i++)
        open += vector_where(1 & ~vector_is_zero(cell_numbers(i)),
                             vector_drop_lowest(board->vectors[i]));
    return vector_sum(open);
}

/* A cell where a guess has failed is likely to be a good one again. So if there are pairs among the
 * `failed`, only they are scored, which halves the work and makes no more guesses. */
INLINE void survey_board(const PaddedBoard *board, CellBits failed, Survey *survey) {
    uint64_t pairs[2] = {0};
    UNROLL
    for (unsigned i = 0; i < BOARD_VECTORS; i++) {
        const Vector pair = vector_is_pair(board->vectors[i]);
        survey->worth[i] = 1 + (pair & 3);
        pairs[i * LANE_COUNT / 64] |= (uint64_t)vector_lanes(pair) << i * LANE_COUNT % 64;
    }
    pairs[1] &= lanes_below(LAST_CELL - 64);
    const bool some_failed = ((pairs[0] & failed.words[0]) | (pairs[1] & failed.words[1])) != 0;
    const uint64_t others = (uint64_t)some_failed - 1;
    survey->pairs =
        (CellBits){{pairs[0] & (failed.words[0] | others), pairs[1] & (failed.words[1] | others)}};
}

/* Whichever digit a pair takes leaves its peers. The more of them share one of its digits, and the
 * fewer candidates they have, the further both branches get. Scoring in bytes, with 9 folded onto
 * 1, would halve the work, but makes 8% more guesses on hard puzzles. */
INLINE unsigned score_pair(const PaddedBoard *board, const Survey *survey, const PaddedBoard *peers,
                           Candidates pair) {
    Vector score = vector_of(0);
    UNROLL
    for (unsigned i = 0; i < BOARD_VECTORS; i++)
        score += vector_where(survey->worth[i] & peers->vectors[i], board->vectors[i] & pair);
    return vector_sum(score);
}

/* The open cell with the fewest candidates. */
static Cell find_tightest_cell(const Board *board) {
    Cell best = 0;
    unsigned fewest = SIDE + 1;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        const unsigned count = candidates_count(board->cells[cell]);
        if (count > 1 && count < fewest) {
            best = cell;
            fewest = count;
        }
    }
    return best;
}

/* While guesses meet no contradiction, solutions are everywhere and one cell is as good as another.
 * This is the last open one before the last cell, which is never the only one open. */
INLINE Cell choose_any_guess(const PaddedBoard *board) {
    Vector open = vector_of(0);
    UNROLL
    for (unsigned i = 0; i < BOARD_VECTORS; i++)
        open =
            vector_max(open, vector_where(cell_numbers(i), vector_drop_lowest(board->vectors[i])));
    return vector_largest(open);
}

INLINE Cell choose_best_guess(const PaddedBoard *board, const Survey *survey,
                              const PeerMasks *peers) {
    if ((survey->pairs.words[0] | survey->pairs.words[1]) == 0)
        return find_tightest_cell(&board->board);
    /* The score above the cell in one number, so that taking the best needs no branch. */
    enum { CELL_RANGE = 128 };
    size_t best = 0;
    unsigned left = MOST_PAIRS_SCORED;
    UNROLL
    for (size_t word = 0; word < 2; word++)
        for (uint64_t pairs = survey->pairs.words[word]; pairs != 0 && left > 0;
             pairs &= pairs - 1, left--) {
            const size_t cell = 64 * word + (unsigned)__builtin_ctzll(pairs);
            const size_t score =
                score_pair(board, survey, &peers->of[cell], board->board.cells[cell]);
            best = score * CELL_RANGE + cell > best ? score * CELL_RANGE + cell : best;
        }
    return (Cell)(best % CELL_RANGE);
}

#endif
