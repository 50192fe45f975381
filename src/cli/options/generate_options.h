/* The options of `generate`. */
#ifndef CLI_OPTIONS_GENERATE_OPTIONS_H
#define CLI_OPTIONS_GENERATE_OPTIONS_H

#include "cli/options/arguments.h"
#include "generate/generate.h"

/* If the request is malformed or cannot be met, says why and returns false. */
bool request_parse(const Arguments *arguments, Request *request);

#endif
