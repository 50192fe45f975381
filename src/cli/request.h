/* The options of `generate`. */
#ifndef CLI_REQUEST_H
#define CLI_REQUEST_H

#include "cli/arguments.h"
#include "generate/generate.h"

/* If the request is malformed or cannot be met, says why and returns false. */
bool request_parse(const Arguments *arguments, Request *request);

#endif
