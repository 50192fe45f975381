/* Puzzles written as one run of 81 or 729 cells, among whatever else stands on their line. */
#ifndef READ_RUNS_H
#define READ_RUNS_H

#include "read/results.h"

/* A search through one line, which may hold any number of runs. */
typedef struct RunSearch {
    Span line;
    uint64_t line_number;
    const char *cursor, *word_end;
    bool line_has_words;
    bool found;           /* a run has been found on this line */
    bool after_stuck;     /* the next run is the grid so far of a stuck puzzle, as we print it */
    Span fragment;        /* cells before the first run that may be a puzzle cut short */
    bool wants_solutions; /* rather than the puzzles beside them */
} RunSearch;

/* What a stretch of symbols is made of. */
typedef struct Tally {
    size_t cells, givens, foreign;
    Blanks blanks;
    const char *first_foreign;
    bool mixed_foreign;
} Tally;

typedef enum RunKind { RUN_CELLS, RUN_WITH_FOREIGN, RUN_AS_NUMBER } RunKind;

typedef struct Run {
    RunKind kind;
    Span text;
    Tally tally;
} Run;

void runs_start(RunSearch *search, Span line, uint64_t line_number);

/* Finds the next thing that is a puzzle or was meant as one. */
bool runs_next(RunSearch *search, Run *run);

/* Adds the run's puzzle, or its fault. */
void runs_read(const RunSearch *search, const Run *run, Finds *finds);

#endif
