/* The options that say what kind of puzzle is wanted. */
#ifndef CLI_OPTIONS_REQUEST_OPTIONS_H
#define CLI_OPTIONS_REQUEST_OPTIONS_H

#include "cli/options/option.h"
#include "generate/request.h"

typedef enum RequestOption {
    OPTION_SEED,
    OPTION_LEVEL,
    OPTION_RATING,
    OPTION_TECHNIQUE,
    OPTION_SYMMETRY,
    OPTION_CLUES,
    OPTION_PATTERN,
    REQUEST_OPTION_COUNT,
} RequestOption;

extern const Option request_options[REQUEST_OPTION_COUNT];

/* That of --seed, or else a fresh one. */
bool request_options_seed(const Given *given, uint64_t *seed);

/* For puzzles that are there already: they may have any number of clues, and it is no fault if
 * none can meet the request. */
bool request_options_parse_filter(const Given *given, Request *request);

/* If the request is malformed or cannot be met, says why and returns false. */
bool request_options_parse(const Given *given, Request *request);

/* With --pattern, a parsed request is not complete, nor checked, until it has been given this. */
bool request_options_set_pattern(const Given *given, CellSet pattern, Request *request);

#endif
