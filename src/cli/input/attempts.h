/* The grids of --against, read in step with the puzzles. */
#ifndef CLI_INPUT_ATTEMPTS_H
#define CLI_INPUT_ATTEMPTS_H

#include "cli/input/files.h"

typedef struct Attempts {
    const char *operand;
    Inputs inputs;
    Feed feed;
    Batch *read; /* those not yet paired start at `next_item` and `next_grid` */
    size_t next_item, next_grid;
    uint64_t grid_count, puzzle_count;
    Buffer failure;      /* the first reason why some could not be read */
    bool puzzles_failed; /* some could not be read, so their number is not known */
    bool keeps_strikes;  /* as the task says */
} Attempts;

/* False if memory is short. A zeroed struct may be freed too. */
bool attempts_start(Attempts *attempts, const Settings *settings);
void attempts_free(Attempts *attempts);

/* Waits for the first. If there is none, says why and returns false. */
bool attempts_are_there(Attempts *attempts);

/* Waits for one, and returns how many puzzles, up to `most`, can be paired with no more waiting. */
size_t attempts_await(Attempts *attempts, size_t most);

/* Gives each puzzle of the batch, well formed or not, the next attempt. */
void attempts_pair(Attempts *attempts, Batch *batch);

/* After the last puzzle. Says so, and returns false, if the attempts could not be read or were not
 * as many as the puzzles. */
bool attempts_finish(Attempts *attempts);

#endif
