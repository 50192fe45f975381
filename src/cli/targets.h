/* The result files of --output-dir: their names, and the files that they must not replace. */
#ifndef CLI_TARGETS_H
#define CLI_TARGETS_H

#include "cli/inputs.h"

typedef struct Targets {
    const Input *inputs;
    size_t count;
    FileId *ids;           /* of the inputs, sorted */
    const Input **by_name; /* the inputs, sorted by the name of their result */
    bool *claimed;         /* in that order */
} Targets;

/* Lists the inputs before anything is written. On failure, says why and returns false. */
bool targets_plan(Targets *targets, Inputs *inputs);
void targets_free(Targets *targets);

/* The name of an input's result within the directory. */
const char *targets_name(const Targets *targets, size_t input);

/* Takes `path` for an input's result. Returns why it must not be written, or NULL. */
const char *targets_claim(Targets *targets, size_t input, const char *path);

#endif
