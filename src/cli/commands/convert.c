#include "cli/commands/command.h"

static void answer_puzzle(Job *job, const Outcome *outcome, Answer *answer) {
    (void)outcome;
    answer->verdict = VERDICT_READ;
    job_write(job, answer);
}

const Command command_convert = {
    .name = "convert",
    .help = "  sudoku convert sheet.csv           print each puzzle as 81 characters\n"
            "  sudoku convert -f grid puzzle.txt  see how a file was read\n"
            "  sudoku convert -f candidates puzzle.txt\n\n",
    .subject = SUBJECT_PUZZLE,
    .answer = answer_puzzle,
};
