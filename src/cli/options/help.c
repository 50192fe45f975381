#include "cli/options/help.h"

#include "cli/commands/command.h"
#include "sudoku.h"

/* With the options below, each text fits a screen of 24 lines by 80. */
static const char overview[] =
    "  sudoku puzzle.txt                  solve, and prove there is no other solution\n"
    "  sudoku -H puzzles/ > solved.txt    a whole directory, with file names\n"
    "  sudoku                             type or paste a puzzle\n"
    "\n"
    "Commands: solve (the default; --first, --all, --no-guess), count (--limit N),\n"
    "convert, check, hint, explain, rate, generate, minimize. Each has its --help.\n\n";

static const char text_formats[] =
    "  -f, --format F        grid, line, rows, candidates, csv or json\n";

static const char all_formats[] =
    "  -f, --format F        grid, line, rows, candidates, csv, json, svg or html\n"
    "      --solutions       with html: add the answers on later sheets\n";

static const char shared_options[] =
    "  -H, --with-source     start each line with FILE:LINE and a tab\n"
    "  -o, --output FILE     write there, whole or not at all\n"
    "  -j, --threads N       default: all processors\n"
    "      --kernel K        auto, plain, portable or avx2; see --version\n"
    "      --stats           verdicts, guesses and speed, on standard error\n"
    "      --color WHEN      auto, always or never\n"
    "  -q, --quiet           no messages about single puzzles; -v, --verbose: all\n";

static const char input_options[] =
    "      --output-dir DIR  one result file for each input file\n"
    "\n"
    "An INPUT is a file, a directory, - for standard input, or the puzzle itself.\n"
    "Exit status: 0 answered; 1 unsolvable, ambiguous, stuck or wrong; 2 any error.\n";

void help_write(Buffer *out, const Options *options) {
    const Command *command = options->command;
    const bool reads = command != &command_generate;
    buffer_format(out, "Usage: sudoku %s [OPTIONS]%s\n\n%s%s%s%s",
                  options->command_named ? command->name : "[COMMAND]", reads ? " [INPUT...]" : "",
                  options->command_named ? command->help : overview,
                  answer_can_be_document(command->subject) ? all_formats : text_formats,
                  shared_options, reads ? input_options : "");
}

void help_write_version(Buffer *out, const Options *options) {
    buffer_format(out, "sudoku %s (kernel %s)\n", SUDOKU_VERSION, options->kernel->name);
}
