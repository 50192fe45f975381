/* The text of --help. */
#ifndef CLI_OPTIONS_HELP_H
#define CLI_OPTIONS_HELP_H

#include "cli/options/arguments.h"

/* For the command that is named, or else for the program. */
void help_write(Buffer *out, const Arguments *arguments);

#endif
