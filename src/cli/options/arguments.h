/* The words of the command line, sorted into a command, options and operands. What they mean
 * together is for options.h. Each function that returns false has said why. */
#ifndef CLI_OPTIONS_ARGUMENTS_H
#define CLI_OPTIONS_ARGUMENTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Command Command;

typedef enum OptionId {
    OPTION_FORMAT,
    OPTION_WITH_SOURCE,
    OPTION_OUTPUT,
    OPTION_OUTPUT_DIR,
    OPTION_THREADS,
    OPTION_KERNEL,
    OPTION_STATS,
    OPTION_COLOR,
    OPTION_QUIET,
    OPTION_VERBOSE,
    OPTION_SOLUTIONS,
    OPTION_FIRST,
    OPTION_ALL,
    OPTION_NO_GUESS,
    OPTION_LIMIT,
    OPTION_AGAINST,
    OPTION_NUMBER,
    OPTION_SEED,
    OPTION_LEVEL,
    OPTION_RATING,
    OPTION_TECHNIQUE,
    OPTION_SYMMETRY,
    OPTION_CLUES,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

typedef struct Arguments {
    const Command *command;          /* NULL if none is named */
    const char *given[OPTION_COUNT]; /* the last value of each option, or NULL */
    char **operands;
    size_t operand_count;
    char **next, **end; /* the words not yet sorted */
} Arguments;

/* Moves the operands to the front of `words`. */
bool arguments_sort(Arguments *arguments, size_t count, char **words);

const char *arguments_name(OptionId id);

/* Refuses the options that belong to another command. */
bool arguments_fit(const Arguments *arguments, const Command *command);

/* Refuses the two options together. */
bool arguments_exclude(const Arguments *arguments, OptionId one, OptionId other);

/* These leave their result as it is if the option was not given. */
bool arguments_number(const Arguments *arguments, OptionId id, unsigned least, uint64_t *number);
bool arguments_choice(const Arguments *arguments, OptionId id, const char *const *names,
                      size_t count, size_t *index);

#endif
