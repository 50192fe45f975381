/* A short cut for the search of minlex.h: the first two rows of a solution's least form. */
#ifndef BOARD_MINLEX_SOLUTION_H
#define BOARD_MINLEX_SOLUTION_H

#include "board/minlex.h"

/* Starts the list with the forms that have those rows. The grid is full, and keeps the rules. */
void minlex_solution_begin(Minlex *search, FormList *list);

#endif
