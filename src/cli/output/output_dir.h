/* The result files of --output-dir: their names, and the files that they must not replace. */
#ifndef CLI_OUTPUT_OUTPUT_DIR_H
#define CLI_OUTPUT_OUTPUT_DIR_H

#include "cli/input/paths.h"

typedef struct Targets {
    const Input *inputs;
    size_t count;
    Buffer ids;            /* the FileIds of the inputs and the attempts, sorted */
    const Input **by_name; /* the inputs, sorted by the name of their result */
    bool *claimed;         /* in that order */
} Targets;

/* Lists the inputs before anything is written. `against` may be NULL. On failure, says why and
 * returns false. */
bool targets_plan(Targets *targets, Inputs *inputs, const char *against);
void targets_free(Targets *targets);

/* The name of an input's result within the directory. */
const char *targets_name(const Targets *targets, size_t input);

/* Takes `path` for an input's result. Returns why it must not be written, or NULL. */
const char *targets_claim(Targets *targets, size_t input, const char *path);

#endif
