/* Counts the solutions of one puzzle, on several threads if that takes long. */
#ifndef CLI_CREW_H
#define CLI_CREW_H

#include "cli/job.h"

/* The count, up to `limit`, for the job's current puzzle. */
uint64_t crew_count(Job *job, const Board *puzzle, uint64_t limit);

#endif
