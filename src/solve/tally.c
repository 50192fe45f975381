#include "solve/tally.h"

uint64_t tally_mark(const Board *board, Cell cell, Candidates digit, SingleSearch *search) {
    assert(candidates_are_single(digit & board->cells[cell]));
    Board with_mark = *board;
    with_mark.cells[cell] = digit;
    Outcome outcome = {0};
    (void)search(&with_mark, LIMIT_PROOF, NULL, &outcome);
    return outcome.solutions;
}

void tally_each_mark(Tally *tally, SingleSearch *search) {
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        const Candidates asked = tally->unique.cells[cell] & tally->board.cells[cell];
        tally->unique.cells[cell] = tally->several.cells[cell] = NO_CANDIDATES;
        FOR_EACH_DIGIT (digit, asked) {
            const uint64_t count = tally_mark(&tally->board, cell, candidates_of(digit), search);
            if (count > 0)
                (count == 1 ? &tally->unique : &tally->several)->cells[cell] |=
                    candidates_of(digit);
        }
    }
}

bool tally_take_puzzle(Tally *tally, Cell *cell, Board *puzzle) {
    Candidates *unique = tally->unique.cells;
    while (*cell < CELL_COUNT && unique[*cell] == NO_CANDIDATES)
        ++*cell;
    if (*cell == CELL_COUNT)
        return false;
    *puzzle = tally->board;
    puzzle->cells[*cell] = candidates_lowest(unique[*cell]);
    unique[*cell] ^= puzzle->cells[*cell];
    return true;
}
