/* Asks for a puzzle on a terminal: typed row by row, or pasted whole. */
#ifndef CLI_INPUT_PROMPT_H
#define CLI_INPUT_PROMPT_H

#include "base/buffer.h"

/* Fills `typed` with text that the reader will take. If the user gives up, says so and returns
 * false. */
bool prompt_for_puzzle(Buffer *typed);

#endif
