/* The steps from a position to its next digit, or to the solution, on Sudoku Explainer's ladder. */
#ifndef LOGIC_PATH_H
#define LOGIC_PATH_H

#include "logic/ladder.h"

typedef struct Path {
    Workspace *workspace;
    const Board *puzzle;
    const Grid *solution;
    bool to_the_end;
    Position position; /* before `step` */
    const Step *step;  /* NULL at the start */
    unsigned number;   /* of that step */
} Path;

/* Takes the present step and finds the next. False at the end of the path. */
bool path_advance(Path *path);

#endif
