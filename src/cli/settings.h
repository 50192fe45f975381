/* What the command line asks for. */
#ifndef CLI_SETTINGS_H
#define CLI_SETTINGS_H

#include "cli/run/task.h"
#include "solve/kernel.h"
#include "write/format.h"

typedef enum Verbosity { VERBOSITY_NORMAL, VERBOSITY_QUIET, VERBOSITY_ALL } Verbosity;

enum { MOST_THREADS = 128 };

typedef struct Settings {
    Task task;
    void *state; /* the command's own, shared by all threads */

    const char *const *operands;
    size_t operand_count;
    const char *against; /* the attempts, or NULL */
    const Kernel *kernel;
    unsigned threads;

    Presentation presentation;
    const char *output, *output_directory; /* NULL for standard output */
    Verbosity verbosity;
    bool stats;
} Settings;

#endif
