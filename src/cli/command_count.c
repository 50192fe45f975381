#include "cli/command.h"

static void prepare(Job *job) {
    job_solve(job, job->options->limit);
}

/* Any count is an answer, but a clash is nearly always a typing slip, so it gets its message. */
static void answer_puzzle(Job *job, const Outcome *outcome, Answer *answer) {
    Clash clash;
    if (outcome->solutions == 0)
        (void)command_report_clash(job, answer->puzzle, STATUS_ANSWERED, &clash);
    answer->verdict = command_verdict(outcome, job->options->limit);
    answer->count = outcome->solutions;
    answer->limit_reached = outcome->solutions == job->options->limit;
    job_write(job, answer);
}

const Command command_count = {
    .name = "count",
    .help = "  sudoku count puzzle.txt            print the number of solutions\n"
            "  sudoku count --limit 2 many.txt    print 0, 1 or 2+ for each puzzle\n"
            "\n"
            "      --limit N         stop at N and print N+ (1000000; 0 for no limit)\n",
    .subject = SUBJECT_COUNT,
    .prepare = prepare,
    .answer = answer_puzzle,
};
