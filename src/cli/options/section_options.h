/* generate's --level, which may be a list of sections such as easy:40,medium,hard:20. */
#ifndef CLI_OPTIONS_SECTION_OPTIONS_H
#define CLI_OPTIONS_SECTION_OPTIONS_H

#include "cli/options/option.h"
#include "generate/sections.h"

extern const Option section_options_level;

/* A single level with no count is no list. */
bool section_options_have_list(const Given *given);

/* A section with no count of its own gets `count` puzzles. With no list there is one section. If
 * the options are malformed or cannot be met, says why and returns false. */
bool section_options_parse(const Given *given, uint64_t count, Sections *sections);

#endif
