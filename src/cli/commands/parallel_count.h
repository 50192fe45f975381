/* Counts the solutions of one puzzle, on several threads if that takes long. */
#ifndef CLI_COMMANDS_PARALLEL_COUNT_H
#define CLI_COMMANDS_PARALLEL_COUNT_H

#include "cli/run/job.h"

/* The count, up to `limit`, for the job's current puzzle. */
uint64_t parallel_count(Job *job, const Board *puzzle, uint64_t limit);

#endif
