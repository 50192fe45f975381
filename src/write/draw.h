/* Boards as text. The reader reads back all that is drawn here, highlights aside. */
#ifndef WRITE_DRAW_H
#define WRITE_DRAW_H

#include "base/buffer.h"
#include "write/figure.h"

/* 81 characters, with no colour and no line end. */
void draw_digits(Buffer *out, const Grid *grid);

/* The same as a string. */
void draw_digits_to_string(char text[CELL_COUNT + 1], const Grid *grid);

/* 81 characters, or 729 for pencil marks, with no line end. */
void draw_line(Buffer *out, const Figure *figure);

/* Nine lines, each started by `prefix`. */
void draw_rows(Buffer *out, const Figure *figure, const char *prefix);

void draw_boxed(Buffer *out, const Figure *figure);

/* A word about trouble, in red if there is colour. */
void draw_trouble(Buffer *out, const char *word, Style style);

/* A grid has no way to show a cell without candidates, and the reader takes a single row with
 * pencil marks for a typing slip. Such boards must be drawn as a line. */
bool draw_marks_fit_a_grid(const Board *marks);

#endif
