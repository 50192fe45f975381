/* What the reader tells its caller, beside the board. */
#ifndef READ_READING_H
#define READ_READING_H

#include <stdbool.h>
#include <stdint.h>

enum { FAULT_SIZE = 160 };

/* Where a puzzle was and how it was written, or what is wrong with it. */
typedef struct Reading {
    uint64_t line;
    bool pencil_marks;
    char fault[FAULT_SIZE]; /* empty for a puzzle */
} Reading;

/* How ready the rows held are to be read without waiting for what follows them. */
typedef enum Readiness {
    READY_NOTHING,  /* they are not whole grids */
    READY_LIKELY,   /* whole grids, unless a row too many follows */
    READY_DOUBTFUL, /* whole grids, but one of the rows could be a heading or spacing */
} Readiness;

#endif
