/* Where the puzzles of a run come from: the inputs, or a command that makes its own. */
#ifndef CLI_INPUT_SOURCE_H
#define CLI_INPUT_SOURCE_H

#include "cli/input/paths.h"
#include "cli/run/batch.h"
#include "cli/settings.h"

/* A function that fails has said why. The last two may be NULL. */
struct Source {
    /* Returns the context for the others, or NULL. Nothing has been written yet. */
    void *(*open)(const Settings *settings, Inputs *inputs);
    /* Fills the batch anew with up to `size` items, and none only at the end. One thread at a time
     * calls it, after `answers` have been delivered. Returns whether more may follow. */
    bool (*fill)(void *context, Batch *batch, size_t size, uint64_t answers);
    /* After the last batch. False if the input proves unsound as a whole. */
    bool (*finish)(void *context);
    void (*close)(void *context);
};

/* The operands, each puzzle with its attempt if there are any; or what is typed at the prompt. */
extern const Source source_of_inputs;

#endif
