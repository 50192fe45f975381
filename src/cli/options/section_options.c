#include "cli/options/section_options.h"

#include <errno.h>
#include <stdlib.h>

#include "cli/console.h"
#include "cli/options/request_options.h"

static const char *level_name(size_t index) {
    return request_options[OPTION_LEVEL].choice(index);
}

const Option section_options_level = {
    "level", 0, "L", "difficulty, or sections such as easy:40,hard:20", level_name};

bool section_options_have_list(const Given *given) {
    const char *levels = option_value(given, &section_options_level);
    return levels && strpbrk(levels, ",:");
}

/* What follows the colon. */
static bool parse_count(Span text, uint64_t *count) {
    errno = 0;
    if (text.at < text.end && span_skip_numerals(text) == text.end) {
        *count = strtoull(text.at, NULL, 10);
        if (errno == 0 && *count > 0)
            return true;
    }
    console_say("--level needs a whole number from 1 up after a colon, not '%.*s'",
                (int)span_size(text), text.at);
    return false;
}

/* The request is what the same options would give with this level alone, but for the clues. */
static bool parse_section(const Given *given, Span text, uint64_t count, Sections *sections) {
    const char *colon = span_find(text, ':');
    size_t level;
    if (!option_find_choice(&section_options_level, span_trim((Span){text.at, colon}), &level) ||
        (colon < text.end && !parse_count(span_trim((Span){colon + 1, text.end}), &count)))
        return false;
    Given alone = *given;
    option_set(&alone, &section_options_level, level_name(level));
    Request request;
    if (!request_options_parse(&alone, &request))
        return false;
    if (sections->count > 0)
        request.seed = sections->list[0].request.seed;
    if (!option_value(given, &request_options[OPTION_CLUES]))
        sections_choose_clues(&request, (Level)level);
    if (sections_add(sections, (Level)level, &request, count))
        return true;
    console_say("--level names %s twice", level_name(level));
    return false;
}

bool section_options_parse(const Given *given, uint64_t count, Sections *sections) {
    if (!section_options_have_list(given)) {
        Request request;
        if (!request_options_parse(given, &request))
            return false;
        *sections = sections_of_request(&request, count);
        return true;
    }
    *sections = (Sections){0};
    const char *list = option_value(given, &section_options_level);
    for (const char *end = NULL; !end || *end != '\0'; list = end + 1) {
        end = list + strcspn(list, ",");
        if (!parse_section(given, (Span){list, end}, count, sections))
            return false;
    }
    return true;
}
