/* Tallies a board's solutions by mark: is that digit in that cell in none of them, in one, or in
 * several? Giving a mark that is in just one turns the board into a proper puzzle. */
#ifndef SOLVE_TALLY_H
#define SOLVE_TALLY_H

#include "solve/outcome.h"

/* The last two are sets of marks, which a Board holds as it does candidates. */
typedef struct Tally {
    Board board;
    Board unique;  /* the marks to ask about; afterwards, those of them that are in one solution */
    Board several; /* afterwards, those that are in more */
} Tally;

/* How many solutions have the mark, up to two. `digit` is a set of one of the cell's candidates. */
uint64_t tally_mark(const Board *board, Cell cell, Candidates digit, SingleSearch *search);

/* The plain engine's way: a search for each mark. */
void tally_each_mark(Tally *tally, SingleSearch *search);

/* Takes the next of the unique marks, and gives it on the board. `cell` starts at 0, and is where
 * to go on. False if none is left. */
bool tally_take_puzzle(Tally *tally, Cell *cell, Board *puzzle);

#endif
