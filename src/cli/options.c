#include "cli/options.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/console.h"
#include "cli/platform/platform.h"
#include "cli/spelling.h"
#include "text/symbols.h"

enum { DEFAULT_LIMIT = 1000000 };

typedef enum OptionId {
    OPTION_FORMAT,
    OPTION_WITH_SOURCE,
    OPTION_OUTPUT,
    OPTION_OUTPUT_DIR,
    OPTION_THREADS,
    OPTION_KERNEL,
    OPTION_STATS,
    OPTION_COLOR,
    OPTION_QUIET,
    OPTION_VERBOSE,
    OPTION_FIRST,
    OPTION_ALL,
    OPTION_NO_GUESS,
    OPTION_LIMIT,
    OPTION_AGAINST,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

static const struct {
    const char *name;
    char letter;
    bool takes_value;
} option_table[OPTION_COUNT] = {
    [OPTION_FORMAT] = {"format", 'f', true},    [OPTION_WITH_SOURCE] = {"with-source", 'H', false},
    [OPTION_OUTPUT] = {"output", 'o', true},    [OPTION_OUTPUT_DIR] = {"output-dir", 0, true},
    [OPTION_THREADS] = {"threads", 'j', true},  [OPTION_KERNEL] = {"kernel", 0, true},
    [OPTION_STATS] = {"stats", 0, false},       [OPTION_COLOR] = {"color", 0, true},
    [OPTION_QUIET] = {"quiet", 'q', false},     [OPTION_VERBOSE] = {"verbose", 'v', false},
    [OPTION_FIRST] = {"first", 0, false},       [OPTION_ALL] = {"all", 0, false},
    [OPTION_NO_GUESS] = {"no-guess", 0, false}, [OPTION_LIMIT] = {"limit", 0, true},
    [OPTION_AGAINST] = {"against", 0, true},    [OPTION_HELP] = {"help", 'h', false},
    [OPTION_VERSION] = {"version", 0, false},
};

/* The first step: the arguments sorted into options and operands. */
typedef struct Parser {
    char **operands, **next, **end;
    const char *given[OPTION_COUNT]; /* the last value of each option, or NULL */
} Parser;

static bool take_option(Parser *parser, OptionId id, const char *attached) {
    const char *name = option_table[id].name;
    if (!option_table[id].takes_value && attached) {
        console_say("--%s takes no value", name);
        return false;
    }
    const char *value = option_table[id].takes_value ? attached : name;
    if (!value && parser->next < parser->end)
        value = *parser->next++;
    if (!value || *value == '\0') {
        console_say("--%s needs a value", name);
        return false;
    }
    if (id == OPTION_QUIET || id == OPTION_VERBOSE)
        parser->given[OPTION_QUIET] = parser->given[OPTION_VERBOSE] = NULL;
    parser->given[id] = value;
    return true;
}

static bool refuse_option(const char *shown, size_t shown_size, const char *word) {
    Nearest nearest = spelling_start(word, strcspn(word, "="));
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        spelling_consider(&nearest, option_table[id].name);
    if (nearest.name)
        console_say("unknown option '%.*s'; did you mean '--%s'?", (int)shown_size, shown,
                    nearest.name);
    else
        console_say("unknown option '%.*s'; see 'sudoku --help'", (int)shown_size, shown);
    return false;
}

static OptionId find_long_option(const char *word, size_t size) {
    OptionId id = 0;
    while (id < OPTION_COUNT && !(strlen(option_table[id].name) == size &&
                                  strncmp(word, option_table[id].name, size) == 0))
        id++;
    return id;
}

static bool take_long_option(Parser *parser, const char *argument) {
    const char *word = argument + 2;
    const size_t size = strcspn(word, "=");
    const OptionId id = find_long_option(word, size);
    if (id == OPTION_COUNT)
        return refuse_option(argument, size + 2, word);
    return take_option(parser, id, word[size] == '=' ? word + size + 1 : NULL);
}

static bool take_short_options(Parser *parser, const char *argument) {
    /* `-output` is a slip for `--output`, not a wish for a file named `utput`. */
    const size_t size = strcspn(argument + 1, "=");
    if (find_long_option(argument + 1, size) != OPTION_COUNT)
        return refuse_option(argument, size + 1, argument + 1);

    for (const char *letter = argument + 1; *letter != '\0'; letter++) {
        OptionId id = 0;
        while (id < OPTION_COUNT && option_table[id].letter != *letter)
            id++;
        if (id == OPTION_COUNT)
            return refuse_option(argument, strlen(argument), argument + 1);
        if (option_table[id].takes_value)
            return take_option(parser, id, letter[1] != '\0' ? letter + 1 : NULL);
        if (!take_option(parser, id, NULL))
            return false;
    }
    return true;
}

/* A puzzle whose blanks are dashes may start with one. No option has no letters. */
static bool is_option(const char *argument) {
    const Span text = {argument, argument + strlen(argument)};
    return *argument == '-' && span_size(text) > 1 &&
           (span_size(text) < SIDE || span_has_letter(text));
}

static bool sort_arguments(Parser *parser, Options *options) {
    bool options_ended = false;
    while (parser->next < parser->end) {
        char *argument = *parser->next++;
        if (!options_ended && strcmp(argument, "--") == 0) {
            options_ended = true;
        } else if (!options_ended && is_option(argument)) {
            if (!(argument[1] == '-' ? take_long_option : take_short_options)(parser, argument))
                return false;
        } else if (!options_ended && !options->command_named && options->operand_count == 0) {
            if (!command_choose(argument, options))
                return false;
            if (!options->command_named)
                parser->operands[options->operand_count++] = argument;
        } else {
            parser->operands[options->operand_count++] = argument;
        }
    }
    return true;
}

/* The second step: the values checked, one by one and together. */

static bool parse_choice(const char *what, const char *value, const char *const *names,
                         size_t count, size_t *index) {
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
    console_say("unknown %s '%s'; %s", what, value, buffer_string(&advice));
    buffer_free(&advice);
    return false;
}

/* Leaves `number` as it is if the option was not given. */
static bool parse_number(const Parser *parser, OptionId id, unsigned least, uint64_t *number) {
    const char *value = parser->given[id];
    if (!value)
        return true;
    char *end;
    errno = 0;
    *number = strtoull(value, &end, 10);
    if (symbol_is_numeral(*value) && *end == '\0' && errno == 0 && *number >= least)
        return true;
    console_say("--%s needs a whole number from %u up, not '%s'", option_table[id].name, least,
                value);
    return false;
}

static bool choose_kernel(const char *value, Options *options) {
    enum { MOST_NAMES = 8 };
    const char *names[MOST_NAMES] = {"auto"};
    size_t count = 1;
    for (; count < MOST_NAMES && kernel_at(count - 1); count++)
        names[count] = kernel_at(count - 1)->name;
    size_t index = 0;
    if (value && !parse_choice("kernel", value, names, count, &index))
        return false;
    options->kernel = index == 0 ? kernel_best() : kernel_at(index - 1);
    if (options->kernel->is_supported())
        return true;
    console_say("this processor cannot run the %s kernel", options->kernel->name);
    return false;
}

static bool choose_mode(const Parser *parser, Options *options) {
    static const OptionId flags[] = {
        [MODE_FIRST] = OPTION_FIRST, [MODE_ALL] = OPTION_ALL, [MODE_NO_GUESS] = OPTION_NO_GUESS};
    for (SolveMode mode = MODE_FIRST; mode <= MODE_NO_GUESS; mode++) {
        const char *flag = parser->given[flags[mode]];
        if (!flag)
            continue;
        if (options->command != &command_solve) {
            console_say("--%s is an option of solve, not of %s", flag, options->command->name);
            return false;
        }
        if (options->mode != MODE_PROVE) {
            console_say("--%s and --%s cannot be used together",
                        parser->given[flags[options->mode]], flag);
            return false;
        }
        options->mode = mode;
    }
    if (parser->given[OPTION_LIMIT] && options->command != &command_count &&
        options->mode != MODE_ALL) {
        console_say("--limit goes with count or with --all");
        return false;
    }
    return true;
}

static bool reads_standard_input(const Options *options) {
    for (size_t i = 0; i < options->operand_count; i++)
        if (strcmp(options->operands[i], "-") == 0)
            return true;
    return options->operand_count == 0;
}

static bool choose_attempts(const Parser *parser, Options *options) {
    options->against = parser->given[OPTION_AGAINST];
    if (!options->against)
        return true;
    if (options->command == &command_check) {
        options->command = &command_mark;
    } else if (options->command->subject != SUBJECT_STEPS) {
        console_say("--against goes with check, hint or explain");
        return false;
    }
    if (strcmp(options->against, "-") != 0 || !reads_standard_input(options))
        return true;
    console_say("the puzzles and the attempts cannot both come from standard input");
    return false;
}

static bool terminal_wants_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(no_colour && *no_colour != '\0') && !(terminal && strcmp(terminal, "dumb") == 0);
}

static bool locale_is_utf8(void) {
    wchar_t character;
    return setlocale(LC_CTYPE, "") && mbtowc(&character, "─", strlen("─")) == (int)strlen("─");
}

static bool choose_presentation(const Parser *parser, Options *options) {
    enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER, COLOUR_COUNT };
    static const char *const colour_names[COLOUR_COUNT] = {"auto", "always", "never"};
    const bool to_terminal =
        !options->output && !options->output_directory && platform_is_terminal(STANDARD_OUTPUT);
    const char *format_name = parser->given[OPTION_FORMAT];
    const char *colour_name = parser->given[OPTION_COLOR];
    size_t format = to_terminal ? FORMAT_GRID : FORMAT_LINE;
    size_t colour = COLOUR_AUTO;
    if ((format_name &&
         !parse_choice("format", format_name, answer_format_names, FORMAT_COUNT, &format)) ||
        (colour_name && !parse_choice("--color", colour_name, colour_names, COLOUR_COUNT, &colour)))
        return false;

    options->presentation = (Presentation){
        .subject = options->command->subject,
        .fact_names = format == FORMAT_CSV && options->command->csv_fact_names
                          ? options->command->csv_fact_names
                          : options->command->fact_names,
        .format = (Format)format,
        .style.colour = colour == COLOUR_ALWAYS ||
                        (colour == COLOUR_AUTO && to_terminal && terminal_wants_colour()),
        .style.unicode = (format == FORMAT_GRID || format == FORMAT_CANDIDATES) && locale_is_utf8(),
        .with_source = parser->given[OPTION_WITH_SOURCE] != NULL,
    };
    return true;
}

static bool choose_output(const Parser *parser, Options *options) {
    const char *output = parser->given[OPTION_OUTPUT];
    options->output = output && strcmp(output, "-") != 0 ? output : NULL;
    options->output_directory = parser->given[OPTION_OUTPUT_DIR];
    if (output && options->output_directory) {
        console_say("--output and --output-dir cannot be used together");
        return false;
    }
    return true;
}

bool options_parse(Options *options, size_t count, char **arguments) {
    *options = (Options){.command = &command_solve,
                         .operands = (const char *const *)arguments,
                         .limit = DEFAULT_LIMIT};
    Parser parser = {.operands = arguments, .next = arguments, .end = arguments + count};
    if (!sort_arguments(&parser, options))
        return false;
    options->help = parser.given[OPTION_HELP] != NULL;
    if (options->help)
        return true;

    uint64_t threads = platform_processors();
    if (!parse_number(&parser, OPTION_THREADS, 1, &threads) ||
        !parse_number(&parser, OPTION_LIMIT, 0, &options->limit))
        return false;
    options->threads = threads < MOST_THREADS ? (unsigned)threads : MOST_THREADS;
    options->limit = options->limit == 0 ? LIMIT_NONE : options->limit;
    options->version = parser.given[OPTION_VERSION] != NULL;
    options->stats = parser.given[OPTION_STATS] != NULL;
    options->verbosity = parser.given[OPTION_QUIET]     ? VERBOSITY_QUIET
                         : parser.given[OPTION_VERBOSE] ? VERBOSITY_ALL
                                                        : VERBOSITY_NORMAL;
    return choose_kernel(parser.given[OPTION_KERNEL], options) && choose_mode(&parser, options) &&
           choose_attempts(&parser, options) && choose_output(&parser, options) &&
           choose_presentation(&parser, options);
}
