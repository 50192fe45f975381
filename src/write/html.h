/*
 * The svg and html formats, in which a file is one document. Answers are made by many threads and
 * do not know their places in it. So each is written as a loose figure, a line that starts with its
 * kind, and a binder later puts those together.
 */
#ifndef WRITE_HTML_H
#define WRITE_HTML_H

#include "write/record.h"

typedef enum FigureKind {
    FIGURE_BARE = 'b',
    FIGURE_CAPTIONED = 'c',
    FIGURE_ANSWER = 'a', /* for the sheets at the end */
} FigureKind;

/* `drawing` is what the other formats would show; `remark` is a verdict, or NULL. */
void sheets_write_figures(Buffer *out, const Answer *answer, const Presentation *how,
                          const Figure *figure, const char *remark);

/* What is known of a document's figures. A page needs none of it to start. */
typedef struct Contents {
    Format format;
    uint64_t figures;
    bool has_captions;
} Contents;

void sheets_start(Buffer *out, const Contents *contents);

/* The loose figure, less its kind and its line end, goes between these two. */
void sheets_open_figure(Buffer *out, const Contents *contents, uint64_t index);
void sheets_close_figure(Buffer *out, const Contents *contents);

void sheets_start_answers(Buffer *out);
void sheets_finish(Buffer *out, const Contents *contents);

#endif
