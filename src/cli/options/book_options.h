/* The page options: --per-page, --paper, --gutter, --title and --font. */
#ifndef CLI_OPTIONS_BOOK_OPTIONS_H
#define CLI_OPTIONS_BOOK_OPTIONS_H

#include "cli/options/option.h"
#include "cli/settings.h"

/* The format when -f is not given: that of the -o name if there is a page option, or else `usual`.
 * Says so if the name promises another. */
const Format *book_options_default_format(const Given *given, const Settings *settings,
                                          const Format *usual);

/* Sets the book's design, once the format is chosen. On wrong usage, says so and returns false. */
bool book_options_apply(const Given *given, Settings *settings);

#endif
