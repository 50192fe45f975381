/* What the arguments mean together. */
#ifndef CLI_OPTIONS_OPTIONS_H
#define CLI_OPTIONS_OPTIONS_H

#include "cli/options/arguments.h"

/* On wrong usage, says so and returns false. Either way, the caller frees the settings' state. */
bool options_apply(const Arguments *arguments, Settings *settings);

#endif
