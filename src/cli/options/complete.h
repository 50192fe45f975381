/* What the shells' completion scripts ask of the program, so that they need no lists of their own.
 * They run it with SUDOKU_COMPLETE set, on the words before the one being typed. */
#ifndef CLI_OPTIONS_COMPLETE_H
#define CLI_OPTIONS_COMPLETE_H

#include "base/buffer.h"

/* A line for each word that may come next, with a tab before its description. The line `:files` or
 * `:directories` stands for the names of those. */
void complete_write(Buffer *out, size_t count, char *const *words);

#endif
