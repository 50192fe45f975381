/* The result files of --output-dir: their names, and the files that they must not replace. */
#ifndef CLI_OUTPUT_OUTPUT_DIR_H
#define CLI_OUTPUT_OUTPUT_DIR_H

#include "cli/input/paths.h"

typedef struct GuardedFile GuardedFile;

typedef struct Targets {
    const Input *inputs;
    size_t count;
    const Input **by_name; /* the inputs, sorted by the name of their result */
    bool *claimed;         /* in that order */

    GuardedFile *guarded; /* a hash table of the inputs, the attempts and the results so far */
    size_t guarded_capacity;
    char doubt[128]; /* why any old file may be an input, or empty */
} Targets;

/* Lists the inputs before anything is written. `against` may be NULL. On failure, says why and
 * returns false. */
bool targets_plan(Targets *targets, Inputs *inputs, const char *against);
void targets_free(Targets *targets);

/* The name of an input's result within the directory. */
const char *targets_name(const Targets *targets, size_t input);

/* Takes its name for an input's result, which is to replace `old`. Returns why it must not be
 * written, or NULL. */
const char *targets_claim(Targets *targets, size_t input, const FileInfo *old);

/* Keeps a finished result from being replaced under another name, as through a link. */
void targets_guard_result(Targets *targets, FileId id);

#endif
