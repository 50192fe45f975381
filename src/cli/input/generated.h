/* What `generate` has in place of a feed: it fills batches with new puzzles. */
#ifndef CLI_INPUT_GENERATED_H
#define CLI_INPUT_GENERATED_H

#include "cli/run/job.h"

typedef struct Workshop {
    Monitor *monitor; /* guards the rest */
    uint64_t batches, attempts, puzzles;
} Workshop;

/* Makes some attempts, waits for its turn to deliver, and fills the job's batch with those that are
 * kept, which may be none. False if there is no more to do. */
bool workshop_fill(Workshop *workshop, Job *job);

/* Whether attempts are still to be made. */
bool workshop_is_open(Workshop *workshop, const Options *options);

#endif
