#include "cli/options/arguments.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

#include "base/span.h"
#include "cli/commands/command.h"
#include "cli/console.h"
#include "cli/options/suggest.h"

static const struct {
    const char *name;
    char letter;
    bool takes_value;
    const Command *owner; /* if only one command has it */
} option_table[OPTION_COUNT] = {
    [OPTION_FORMAT] = {"format", 'f', true, NULL},
    [OPTION_WITH_SOURCE] = {"with-source", 'H', false, NULL},
    [OPTION_OUTPUT] = {"output", 'o', true, NULL},
    [OPTION_OUTPUT_DIR] = {"output-dir", 0, true, NULL},
    [OPTION_THREADS] = {"threads", 'j', true, NULL},
    [OPTION_KERNEL] = {"kernel", 0, true, NULL},
    [OPTION_STATS] = {"stats", 0, false, NULL},
    [OPTION_COLOR] = {"color", 0, true, NULL},
    [OPTION_QUIET] = {"quiet", 'q', false, NULL},
    [OPTION_VERBOSE] = {"verbose", 'v', false, NULL},
    [OPTION_SOLUTIONS] = {"solutions", 0, false, NULL},
    [OPTION_FIRST] = {"first", 0, false, &command_solve},
    [OPTION_ALL] = {"all", 0, false, &command_solve},
    [OPTION_NO_GUESS] = {"no-guess", 0, false, &command_solve},
    [OPTION_LIMIT] = {"limit", 0, true, NULL},
    [OPTION_AGAINST] = {"against", 0, true, NULL},
    [OPTION_NUMBER] = {"number", 'n', true, &command_generate},
    [OPTION_SEED] = {"seed", 0, true, &command_generate},
    [OPTION_LEVEL] = {"level", 0, true, &command_generate},
    [OPTION_RATING] = {"rating", 0, true, &command_generate},
    [OPTION_TECHNIQUE] = {"technique", 0, true, &command_generate},
    [OPTION_SYMMETRY] = {"symmetry", 0, true, &command_generate},
    [OPTION_CLUES] = {"clues", 0, true, &command_generate},
    [OPTION_HELP] = {"help", 'h', false, NULL},
    [OPTION_VERSION] = {"version", 0, false, NULL},
};

const char *arguments_name(OptionId id) {
    return option_table[id].name;
}

static bool take_option(Arguments *arguments, OptionId id, const char *attached) {
    const char *name = option_table[id].name;
    if (!option_table[id].takes_value && attached) {
        console_say("--%s takes no value", name);
        return false;
    }
    const char *value = option_table[id].takes_value ? attached : name;
    if (!value && arguments->next < arguments->end)
        value = *arguments->next++;
    if (!value || *value == '\0') {
        console_say("--%s needs a value", name);
        return false;
    }
    if (id == OPTION_QUIET || id == OPTION_VERBOSE)
        arguments->given[OPTION_QUIET] = arguments->given[OPTION_VERBOSE] = NULL;
    arguments->given[id] = value;
    return true;
}

static bool refuse_option(const Arguments *arguments, const char *shown, size_t shown_size,
                          const char *word) {
    Nearest nearest = spelling_start(word, strcspn(word, "="));
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        spelling_consider(&nearest, option_table[id].name);
    if (nearest.name)
        console_say("unknown option '%.*s'; did you mean '--%s'?", (int)shown_size, shown,
                    nearest.name);
    else
        console_say("unknown option '%.*s'; see 'sudoku %s%s--help'", (int)shown_size, shown,
                    arguments->command ? arguments->command->name : "",
                    arguments->command ? " " : "");
    return false;
}

static OptionId find_long_option(const char *word, size_t size) {
    OptionId id = 0;
    while (id < OPTION_COUNT && !(strlen(option_table[id].name) == size &&
                                  strncmp(word, option_table[id].name, size) == 0))
        id++;
    return id;
}

static bool take_long_option(Arguments *arguments, const char *argument) {
    const char *word = argument + 2;
    const size_t size = strcspn(word, "=");
    const OptionId id = find_long_option(word, size);
    if (id == OPTION_COUNT)
        return refuse_option(arguments, argument, size + 2, word);
    return take_option(arguments, id, word[size] == '=' ? word + size + 1 : NULL);
}

static bool take_short_options(Arguments *arguments, const char *argument) {
    /* `-output` is a slip for `--output`, not a wish for a file named `utput`. */
    const size_t size = strcspn(argument + 1, "=");
    if (find_long_option(argument + 1, size) != OPTION_COUNT)
        return refuse_option(arguments, argument, size + 1, argument + 1);

    for (const char *letter = argument + 1; *letter != '\0'; letter++) {
        OptionId id = 0;
        while (id < OPTION_COUNT && option_table[id].letter != *letter)
            id++;
        if (id == OPTION_COUNT)
            return refuse_option(arguments, argument, strlen(argument), argument + 1);
        if (option_table[id].takes_value)
            return take_option(arguments, id, letter[1] != '\0' ? letter + 1 : NULL);
        if (!take_option(arguments, id, NULL))
            return false;
    }
    return true;
}

/* A puzzle whose blanks are dashes may start with one. No option has no letters. */
static bool is_option(const char *argument) {
    const Span text = {argument, argument + strlen(argument)};
    return *argument == '-' && span_size(text) > 1 &&
           (span_size(text) < SIDE ||
            strpbrk(argument, "abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ"));
}

bool arguments_sort(Arguments *arguments, size_t count, char **words) {
    *arguments = (Arguments){.operands = words, .next = words, .end = words + count};
    bool options_ended = false;
    while (arguments->next < arguments->end) {
        char *word = *arguments->next++;
        if (!options_ended && strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (!options_ended && is_option(word)) {
            if (!(word[1] == '-' ? take_long_option : take_short_options)(arguments, word))
                return false;
        } else if (!options_ended && !arguments->command && arguments->operand_count == 0) {
            if (!command_choose(word, &arguments->command))
                return false;
            if (!arguments->command)
                words[arguments->operand_count++] = word;
        } else {
            words[arguments->operand_count++] = word;
        }
    }
    return true;
}

bool arguments_fit(const Arguments *arguments, const Command *command) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const Command *owner = option_table[id].owner;
        if (arguments->given[id] && owner && owner != command) {
            console_say("--%s is an option of %s, not of %s", arguments_name(id), owner->name,
                        command->name);
            return false;
        }
    }
    return true;
}

bool arguments_exclude(const Arguments *arguments, OptionId one, OptionId other) {
    if (!arguments->given[one] || !arguments->given[other])
        return true;
    console_say("--%s and --%s cannot be used together", arguments_name(one),
                arguments_name(other));
    return false;
}

bool arguments_choice(const Arguments *arguments, OptionId id, const char *const *names,
                      size_t count, size_t *index) {
    const char *value = arguments->given[id];
    if (!value)
        return true;
    Nearest nearest = spelling_start(value, strlen(value));
    for (*index = 0; *index < count; ++*index) {
        if (strcmp(value, names[*index]) == 0)
            return true;
        spelling_consider(&nearest, names[*index]);
    }
    Buffer advice = {0};
    if (nearest.name)
        buffer_format(&advice, "did you mean '%s'?", nearest.name);
    for (size_t i = 0; !nearest.name && i < count; i++)
        buffer_format(&advice, "%s%s", i == 0 ? "use " : i + 1 < count ? ", " : " or ", names[i]);
    console_say("unknown %s '%s'; %s", id == OPTION_COLOR ? "--color" : arguments_name(id), value,
                buffer_string(&advice));
    buffer_free(&advice);
    return false;
}

bool arguments_number(const Arguments *arguments, OptionId id, unsigned least, uint64_t *number) {
    const char *value = arguments->given[id];
    if (!value)
        return true;
    char *end;
    errno = 0;
    *number = strtoull(value, &end, 10);
    if (isdigit((unsigned char)*value) && *end == '\0' && errno == 0 && *number >= least)
        return true;
    console_say("--%s needs a whole number from %u up, not '%s'", option_table[id].name, least,
                value);
    return false;
}
