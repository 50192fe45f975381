/*
 * Where to guess on a stalled board. Only some boards stall in a round, so here a vector holds
 * neighbouring cells of one board instead of one cell of many boards.
 */
#ifndef SOLVE_LANES_GUESS_H
#define SOLVE_LANES_GUESS_H

#include "board/units.h"
#include "solve/lanes/boards.h"

/* Scoring more pairs than this costs more time than the better guess saves. */
enum { MOST_PAIRS_SCORED = 10 };

/* For each cell, a mask of its peers, but for the last cell. */
typedef struct PeerMasks {
    PaddedBoard of[CELL_COUNT];
} PeerMasks;

/* One bit for each cell. */
typedef struct CellBits {
    uint64_t words[2];
} CellBits;

/* A cell with two candidates is a pair. The last cell is left out: it would take a vector. */
typedef struct Survey {
    /* What it is worth to take a candidate from each cell: 4 for a pair, which is then solved,
     * and 1 for any other. */
    Vector worth[BOARD_VECTORS];
    CellBits pairs;
} Survey;

static void fill_peer_masks(PeerMasks *peers) {
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        for (unsigned kind = 0; kind < UNITS_PER_CELL; kind++)
            for (unsigned i = 0; i < SIDE; i++)
                peers->of[cell].board.cells[units_cells[units_of_cell[cell][kind]][i]] = UINT16_MAX;
        peers->of[cell].board.cells[cell] = peers->of[cell].board.cells[LAST_CELL] = 0;
    }
}

INLINE void survey_board(const PaddedBoard *board, Survey *survey) {
    survey->pairs.words[0] = survey->pairs.words[1] = 0;
    UNROLL
    for (unsigned i = 0; i < BOARD_VECTORS; i++) {
        const Vector past_first = vector_drop_lowest(board->vectors[i]);
        const Vector past_second = vector_drop_lowest(past_first);
        const Vector pair = vector_is_zero(past_second) & ~vector_is_zero(past_first);
        survey->worth[i] = 1 + (pair & 3);
        const Cell first = i * LANE_COUNT;
        survey->pairs.words[first / 64] |= (uint64_t)vector_lanes(pair) << first % 64;
    }
    survey->pairs.words[1] &= lanes_below(LAST_CELL - 64);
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

/* The open cell with the fewest candidates; any cell if all are filled. */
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

/* But for the last. */
INLINE unsigned count_open_cells(const PaddedBoard *board) {
    unsigned open = 0;
    UNROLL
    for (unsigned i = 0; i < BOARD_VECTORS; i++) {
        const LaneSet filled = vector_lanes(vector_is_zero(vector_drop_lowest(board->vectors[i])));
        const unsigned cells = LAST_CELL - i * LANE_COUNT;
        open += (unsigned)__builtin_popcount(~filled &
                                             lanes_below(cells < LANE_COUNT ? cells : LANE_COUNT));
    }
    return open;
}

/* While guesses meet no contradiction, one pair is as good as another. */
INLINE Cell choose_any_guess(const PaddedBoard *board) {
    Survey survey;
    survey_board(board, &survey);
    if (survey.pairs.words[0] != 0)
        return (Cell)__builtin_ctzll(survey.pairs.words[0]);
    if (survey.pairs.words[1] != 0)
        return 64 + (Cell)__builtin_ctzll(survey.pairs.words[1]);
    return find_tightest_cell(&board->board);
}

/* A cell where a guess has failed before is likely to be a good one again. So if there are pairs
 * among the `failed`, only those are scored, which halves the work and loses nothing. */
INLINE Cell choose_best_guess(const PaddedBoard *board, const PeerMasks *peers, CellBits failed) {
    Survey survey;
    survey_board(board, &survey);
    if ((survey.pairs.words[0] | survey.pairs.words[1]) == 0)
        return find_tightest_cell(&board->board);

    const uint64_t *all = survey.pairs.words;
    const uint64_t others =
        ((all[0] & failed.words[0]) | (all[1] & failed.words[1])) == 0 ? UINT64_MAX : 0;

    /* The score above the cell in one number, so that taking the best needs no branch. */
    enum { CELL_RANGE = 128 };
    unsigned best = 0;
    unsigned scored = 0;
    for (unsigned word = 0; word < 2; word++)
        for (uint64_t pairs = all[word] & (failed.words[word] | others);
             pairs != 0 && scored < MOST_PAIRS_SCORED; pairs &= pairs - 1, scored++) {
            const Cell cell = 64 * word + (Cell)__builtin_ctzll(pairs);
            const unsigned score =
                score_pair(board, &survey, &peers->of[cell], board->board.cells[cell]);
            const unsigned ranked = score * CELL_RANGE + cell;
            best = ranked > best ? ranked : best;
        }
    return best % CELL_RANGE;
}

#endif
