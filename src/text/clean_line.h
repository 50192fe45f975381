/* The reader's short cut for the line that nearly all large files are made of. */
#ifndef TEXT_CLEAN_LINE_H
#define TEXT_CLEAN_LINE_H

#include "board/board.h"

/* Reads 81 digits, dots or zeros. False if the bytes need the whole grammar. */
bool clean_line_read(const char *restrict line, Board *restrict board);

#endif
