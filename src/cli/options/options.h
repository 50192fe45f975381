/* The command line. */
#ifndef CLI_OPTIONS_OPTIONS_H
#define CLI_OPTIONS_OPTIONS_H

#include "cli/options/arguments.h"
#include "generate/generate.h"
#include "write/record.h"

typedef enum SolveMode { MODE_PROVE, MODE_FIRST, MODE_ALL, MODE_NO_GUESS } SolveMode;
typedef enum Verbosity { VERBOSITY_NORMAL, VERBOSITY_QUIET, VERBOSITY_ALL } Verbosity;

enum { MOST_THREADS = 128 };

typedef struct Options {
    const Command *command;
    bool command_named;
    const char *const *operands;
    size_t operand_count;

    SolveMode mode;
    uint64_t limit;
    const char *against; /* the attempts, or NULL */
    Request request;
    uint64_t wanted; /* how many puzzles to generate */
    const Kernel *kernel;
    unsigned threads;

    Presentation presentation;
    const char *output, *output_directory; /* NULL for standard output */
    Verbosity verbosity;
    bool stats, help, version;
} Options;

/* Moves the operands to the front of `words`. On wrong usage, says so and returns false. */
bool options_parse(Options *options, size_t count, char **words);

#endif
