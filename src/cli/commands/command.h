/* A command: its help, its options, and its task for the pipeline. table.h lists them. */
#ifndef CLI_COMMANDS_COMMAND_H
#define CLI_COMMANDS_COMMAND_H

#include "cli/options/option.h"
#include "cli/settings.h"
#include "cli/status.h"

/* The headings under which the help lists the commands, in this order. */
typedef enum CommandGroup {
    GROUP_SOLVING,
    GROUP_LEARNING,
    GROUP_MAKING,
    GROUP_COLLECTIONS,
    GROUP_COUNT,
} CommandGroup;

typedef struct Command {
    const char *name;
    const char *summary;
    CommandGroup group;
    const char *operands;         /* for its usage line, if not the usual inputs: " [NAME]" */
    const char *examples;         /* whole lines for its help */
    const Option *const *options; /* its own, up to a NULL; may be NULL itself */
    bool prints_puzzles;          /* so that it can write a document */
    size_t state_size;
    Task task;
    /* Takes its options into `settings->state`, which starts as zeros, and may change the task. On
     * wrong usage, says so and returns false. May be NULL. */
    bool (*configure)(const Given *given, Settings *settings);
    /* For one that is more than a run of the pipeline. May be NULL. */
    Status (*run)(const Settings *settings);
} Command;

#endif
