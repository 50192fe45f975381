/* The reader's short cut for the line that nearly all large files are made of. */
#ifndef READ_FAST_LINE_H
#define READ_FAST_LINE_H

#include "board/board.h"

/* Whether it is 81 digits, dots or zeros that do not need the whole grammar. */
bool clean_line_check(const char line[CELL_COUNT]);

#endif
