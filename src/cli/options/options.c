#include "cli/options/options.h"

#include <locale.h>
#include <stdlib.h>

#include "cli/commands/command.h"
#include "cli/console.h"
#include "cli/options/generate_options.h"
#include "cli/platform/platform.h"

enum { DEFAULT_LIMIT = 1000000 };

static bool choose_kernel(const Arguments *arguments, Options *options) {
    enum { MOST_NAMES = 8 };
    const char *names[MOST_NAMES] = {"auto"};
    size_t count = 1;
    for (; count < MOST_NAMES && kernel_at(count - 1); count++)
        names[count] = kernel_at(count - 1)->name;
    size_t index = 0;
    if (!arguments_choice(arguments, OPTION_KERNEL, names, count, &index))
        return false;
    options->kernel = index == 0 ? kernel_best() : kernel_at(index - 1);
    if (options->kernel->is_supported())
        return true;
    console_say("this processor cannot run the %s kernel", options->kernel->name);
    return false;
}

static bool choose_mode(const Arguments *arguments, Options *options) {
    if (!arguments_exclude(arguments, OPTION_FIRST, OPTION_ALL) ||
        !arguments_exclude(arguments, OPTION_FIRST, OPTION_NO_GUESS) ||
        !arguments_exclude(arguments, OPTION_ALL, OPTION_NO_GUESS))
        return false;
    options->mode = arguments->given[OPTION_FIRST]      ? MODE_FIRST
                    : arguments->given[OPTION_ALL]      ? MODE_ALL
                    : arguments->given[OPTION_NO_GUESS] ? MODE_NO_GUESS
                                                        : MODE_PROVE;
    if (arguments->given[OPTION_LIMIT] && options->command != &command_count &&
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

static bool choose_attempts(const Arguments *arguments, Options *options) {
    options->against = arguments->given[OPTION_AGAINST];
    if (!options->against)
        return true;
    if (options->command == &command_check) {
        options->command = &command_grade;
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

static bool is_printable(const Options *options) {
    const Presentation *how = &options->presentation;
    if (answer_is_document(how->format) && !answer_can_be_document(how->subject))
        console_say("--format %s goes with solve, convert, generate or minimize",
                    answer_format_names[how->format]);
    else if (how->with_solutions && how->format != FORMAT_HTML)
        console_say("--solutions goes with --format html");
    else
        return true;
    return false;
}

static bool choose_presentation(const Arguments *arguments, Options *options) {
    enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER, COLOUR_COUNT };
    static const char *const colour_names[COLOUR_COUNT] = {"auto", "always", "never"};
    const bool to_terminal =
        !options->output && !options->output_directory && platform_is_terminal(STANDARD_OUTPUT);
    size_t format = to_terminal ? FORMAT_GRID : FORMAT_LINE;
    size_t colour = COLOUR_AUTO;
    if (!arguments_choice(arguments, OPTION_FORMAT, answer_format_names, FORMAT_COUNT, &format) ||
        !arguments_choice(arguments, OPTION_COLOR, colour_names, COLOUR_COUNT, &colour))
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
        .with_solutions = arguments->given[OPTION_SOLUTIONS] != NULL,
        .with_source = arguments->given[OPTION_WITH_SOURCE] != NULL,
    };
    return is_printable(options);
}

static bool choose_output(const Arguments *arguments, Options *options) {
    const char *output = arguments->given[OPTION_OUTPUT];
    options->output = output && strcmp(output, "-") != 0 ? output : NULL;
    options->output_directory = arguments->given[OPTION_OUTPUT_DIR];
    return arguments_exclude(arguments, OPTION_OUTPUT, OPTION_OUTPUT_DIR);
}

static bool choose_request(const Arguments *arguments, Options *options) {
    if (options->command != &command_generate)
        return true;
    if (options->operand_count > 0)
        console_say("generate reads no input, such as '%s'; for several puzzles, use -n",
                    options->operands[0]);
    else if (options->output_directory)
        console_say("generate has no input files to name its results by; use --output");
    else
        return arguments_number(arguments, OPTION_NUMBER, 1, &options->wanted) &&
               request_parse(arguments, &options->request);
    return false;
}

static bool choose_numbers(const Arguments *arguments, Options *options) {
    uint64_t threads = platform_processors();
    if (!arguments_number(arguments, OPTION_THREADS, 1, &threads) ||
        !arguments_number(arguments, OPTION_LIMIT, 0, &options->limit))
        return false;
    options->threads = threads < MOST_THREADS ? (unsigned)threads : MOST_THREADS;
    options->limit = options->limit == 0 ? LIMIT_NONE : options->limit;
    return true;
}

bool options_parse(Options *options, size_t count, char **words) {
    Arguments arguments;
    if (!arguments_sort(&arguments, count, words))
        return false;
    const char *const *given = arguments.given;
    *options = (Options){
        .command = arguments.command ? arguments.command : &command_solve,
        .command_named = arguments.command != NULL,
        .operands = (const char *const *)arguments.operands,
        .operand_count = arguments.operand_count,
        .limit = DEFAULT_LIMIT,
        .wanted = 1,
        .verbosity = given[OPTION_QUIET]     ? VERBOSITY_QUIET
                     : given[OPTION_VERBOSE] ? VERBOSITY_ALL
                                             : VERBOSITY_NORMAL,
        .stats = given[OPTION_STATS] != NULL,
        .help = given[OPTION_HELP] != NULL,
        .version = given[OPTION_VERSION] != NULL,
    };
    return options->help ||
           (choose_numbers(&arguments, options) && choose_kernel(&arguments, options) &&
            arguments_fit(&arguments, options->command) && choose_mode(&arguments, options) &&
            choose_attempts(&arguments, options) && choose_output(&arguments, options) &&
            choose_presentation(&arguments, options) && choose_request(&arguments, options));
}
