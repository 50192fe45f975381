#include "cli/help.h"

#include "cli/command.h"
#include "sudoku.h"

/* With the options below, each text fits a screen of 24 lines by 80. */
static const char overview[] =
    "  sudoku puzzle.txt                  solve, and prove there is no other solution\n"
    "  sudoku -H puzzles/ > solved.txt    a whole directory, with file names\n"
    "  sudoku                             type or paste a puzzle\n"
    "\n"
    "Commands: solve (the default; --first, --all, --no-guess), count (--limit N),\n"
    "convert. Each has its own --help.\n";

static const char shared_options[] =
    "  -f, --format F        grid, line, rows, candidates, csv or json\n"
    "  -H, --with-source     start each line with FILE:LINE and a tab\n"
    "  -o, --output FILE     write there, whole or not at all\n"
    "      --output-dir DIR  one result file for each input file\n"
    "  -j, --threads N       default: all processors\n"
    "      --kernel K        auto, plain, portable or avx2; see --version\n"
    "      --stats           verdicts, guesses and speed, on standard error\n"
    "      --color WHEN      auto, always or never\n"
    "  -q, --quiet           no messages about single puzzles; -v, --verbose: all\n"
    "\n"
    "An INPUT is a file, a directory, - for standard input, or the puzzle itself.\n"
    "Exit status: 0 answered; 1 unsolvable, ambiguous or stuck; 2 any error.\n";

void help_write(Buffer *out, const Options *options) {
    buffer_format(out, "Usage: sudoku %s [OPTIONS] [INPUT...]\n\n%s\n%s",
                  options->command_named ? options->command->name : "[COMMAND]",
                  options->command_named ? options->command->help : overview, shared_options);
}

void help_write_version(Buffer *out, const Options *options) {
    buffer_format(out, "sudoku %s (kernel %s)\n", SUDOKU_VERSION, options->kernel->name);
}
