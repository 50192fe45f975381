/* Reads the file of `generate --pattern`: a puzzle, or a drawing in which `x` is a clue. */
#ifndef CLI_INPUT_PATTERN_H
#define CLI_INPUT_PATTERN_H

#include "board/cell_set.h"

/* `path` may also be `-`, or the pattern itself. `output` is the file that the run will write, or
 * NULL. On failure, says why and returns false. */
bool pattern_read(const char *path, const char *output, CellSet *pattern);

#endif
