/* The texts of --help and --version. */
#ifndef CLI_OPTIONS_HELP_H
#define CLI_OPTIONS_HELP_H

#include "cli/options/options.h"

void help_write(Buffer *out, const Options *options);
void help_write_version(Buffer *out, const Options *options);

#endif
