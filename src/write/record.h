/* What a command has to say about one puzzle, and how that is written in each format. */
#ifndef WRITE_RECORD_H
#define WRITE_RECORD_H

#include <stdint.h>

#include "write/draw.h"

typedef enum Verdict {
    VERDICT_UNIQUE,
    VERDICT_SOLVED, /* a solution was found, and no second one looked for */
    VERDICT_MULTIPLE,
    VERDICT_UNSOLVABLE,
    VERDICT_STUCK,
    VERDICT_READ, /* not solved, only read */
    VERDICT_INVALID,
    /* Of an attempt. */
    VERDICT_CORRECT,
    VERDICT_INCOMPLETE,
    VERDICT_WRONG,
    VERDICT_MISSING,
    VERDICT_COUNT,
} Verdict;

/* What the command is asked for. */
typedef enum Subject {
    SUBJECT_SOLUTION,
    SUBJECT_SOLUTION_COUNT,
    SUBJECT_PUZZLE,
    SUBJECT_NEW_PUZZLE,
    SUBJECT_RATING,
    SUBJECT_FACTS,
    SUBJECT_GRADE,
    SUBJECT_STEPS,
} Subject;

typedef enum Format {
    FORMAT_LINE,
    FORMAT_ROWS,
    FORMAT_GRID,
    FORMAT_CANDIDATES,
    FORMAT_CSV,
    FORMAT_JSON,
    FORMAT_SVG,
    FORMAT_HTML,
    FORMAT_COUNT,
} Format;

typedef enum FactKind {
    FACT_TEXT,
    FACT_NUMBER, /* or a bound such as 9.5+, which is text to JSON */
    FACT_FLAG,   /* "yes" or "no" */
    FACT_LIST,   /* of plain words, with spaces between them */
    FACT_JSON,
} FactKind;

/* A command's own field. */
typedef struct Fact {
    FactKind kind;
    const char *value; /* NULL if it has none */
} Fact;

typedef struct Answer {
    const char *source;
    uint64_t line;
    const Board *puzzle;  /* NULL if invalid */
    const char *error;    /* if invalid */
    const Grid *grid;     /* the solution, the grid so far if stuck, or NULL */
    const Board *marks;   /* the candidates left if stuck */
    const Grid *solution; /* one that is not shown, but for records and answer sheets; or NULL */
    const char *level;    /* for a page, or NULL */
    const Fact *facts;    /* one for each of the presentation's names, or NULL */
    const char *prose;    /* whole lines that stand for all else in the text formats, or NULL */
    CellSet trouble;      /* the cells to point at */
    uint64_t count;
    Verdict verdict;
    bool pencil_marks; /* the puzzle was written as pencil marks */
    bool is_new;       /* it was generated, not read */
    bool limit_reached;
    bool listed;  /* one of a list of solutions, which needs no verdict beside it */
    bool first;   /* in its output file */
    bool several; /* there are other puzzles in that file */
} Answer;

typedef struct Presentation {
    Subject subject;
    const char *const *fact_names; /* up to a NULL, or NULL itself */
    Format format;
    Style style;
    bool with_source, with_solutions;
} Presentation;

/* All zero. Copying it is several times as quick as the way in which GCC clears a struct. */
extern const Answer answer_blank;

extern const char *const answer_format_names[FORMAT_COUNT];
extern const char *const answer_verdict_names[VERDICT_COUNT];

static inline bool answer_is_boxed(Format format) {
    return format == FORMAT_GRID || format == FORMAT_CANDIDATES;
}

static inline bool answer_is_record(Format format) {
    return format == FORMAT_CSV || format == FORMAT_JSON;
}

static inline bool answer_is_document(Format format) {
    return format == FORMAT_SVG || format == FORMAT_HTML;
}

static inline bool answer_can_be_document(Subject subject) {
    return subject == SUBJECT_SOLUTION || subject == SUBJECT_PUZZLE ||
           subject == SUBJECT_NEW_PUZZLE;
}

void answer_write(Buffer *out, const Answer *answer, const Presentation *presentation);

#endif
