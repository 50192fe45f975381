/* Marks an attempt at a puzzle. */
#ifndef SOLVE_GRADE_H
#define SOLVE_GRADE_H

#include "board/cell_set.h"
#include "solve/outcome.h"

typedef struct Grade {
    /* The cells that shut out the solution. If the puzzle has several, they are cells without whose
     * entries the rest can be completed. */
    CellSet wrong;
    bool is_complete; /* it need not repeat the givens */
    unsigned right;   /* of the cells that are not given, those that are filled and not wrong */
} Grade;

/* `outcome` is that of a search for two solutions of the puzzle, which has at least one. */
Grade grade_attempt(const Board *puzzle, const Outcome *outcome, const Board *attempt);

#endif
