/* What a command has to say about one puzzle, and how that is written in each format. */
#ifndef TEXT_ANSWER_H
#define TEXT_ANSWER_H

#include <stdint.h>

#include "text/draw.h"

typedef enum Verdict {
    VERDICT_UNIQUE,
    VERDICT_SOLVED, /* a solution was found, and no second one looked for */
    VERDICT_MULTIPLE,
    VERDICT_UNSOLVABLE,
    VERDICT_STUCK,
    VERDICT_READ, /* not solved, only read */
    VERDICT_INVALID,
    VERDICT_COUNT,
} Verdict;

/* What the command is asked for. */
typedef enum Subject { SUBJECT_SOLUTION, SUBJECT_COUNT, SUBJECT_PUZZLE } Subject;

typedef enum Format {
    FORMAT_LINE,
    FORMAT_ROWS,
    FORMAT_GRID,
    FORMAT_CANDIDATES,
    FORMAT_CSV,
    FORMAT_JSON,
    FORMAT_COUNT,
} Format;

typedef struct Answer {
    const char *source;
    uint64_t line;
    const Board *puzzle; /* NULL if invalid */
    const char *error;   /* if invalid */
    const Grid *grid;    /* the solution, the grid so far if stuck, or NULL */
    const Board *marks;  /* the candidates left if stuck */
    const Clash *clash;  /* if that is why it is unsolvable */
    uint64_t count;
    Verdict verdict;
    bool pencil_marks; /* the puzzle was written as pencil marks */
    bool limit_reached;
    bool listed;  /* one of a list of solutions, which needs no verdict beside it */
    bool first;   /* in its output file */
    bool several; /* there are other puzzles in that file */
} Answer;

typedef struct Presentation {
    Subject subject;
    Format format;
    Style style;
    bool with_source;
} Presentation;

extern const char *const answer_format_names[FORMAT_COUNT];
extern const char *const answer_verdict_names[VERDICT_COUNT];

void answer_write(Buffer *out, const Answer *answer, const Presentation *presentation);

#endif
