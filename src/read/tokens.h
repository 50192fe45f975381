/* Strips a line of what stands around its cells: a label, a comment, brackets and quotes. */
#ifndef READ_TOKENS_H
#define READ_TOKENS_H

#include "read/symbols.h"

/* Enough for 81 numbers as NumPy saves them. */
enum { TRIMMED_CAPACITY = 4096 };

typedef struct Trimmed {
    size_t size;
    bool worded_label;         /* such as `Seed:`, which says nothing of rows */
    bool had_remark;           /* words followed the cells */
    bool verbatim;             /* nothing but quotes was taken out */
    size_t foreign;            /* characters that are neither cells nor separators */
    bool mixed_foreign;        /* they are not all the same */
    const char *first_foreign; /* in the line */
    /* Cells, foreign characters, spaces and the separators `| , ;` and tab. */
    char text[TRIMMED_CAPACITY];
} Trimmed;

/* The line up to a trailing comment. */
Span trim_comment(Span line);

void trim_row(Span line, Trimmed *trimmed);

#endif
