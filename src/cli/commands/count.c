#include "cli/commands/command.h"
#include "cli/commands/parallel_count.h"

/* A puzzle with this many solutions could keep one lane busy long after the others have run out
 * of work, so it is counted again by all of them. */
enum { MANY_SOLUTIONS = 128 };

static void prepare(Job *job) {
    job_solve(job, job->options->limit < MANY_SOLUTIONS ? job->options->limit : MANY_SOLUTIONS);
}

/* Any count is an answer, but a clash is nearly always a typing slip, so it gets its message. */
static void answer_puzzle(Job *job, const Outcome *outcome, Answer *answer) {
    const uint64_t limit = job->options->limit;
    Outcome counted = *outcome;
    if (counted.solutions == 0)
        (void)command_report_clash(job, answer, STATUS_ANSWERED);
    else if (counted.solutions == MANY_SOLUTIONS && limit > MANY_SOLUTIONS)
        counted.solutions = crew_count(job, answer->puzzle, limit);
    answer->verdict = command_verdict(&counted, limit);
    answer->count = counted.solutions;
    answer->limit_reached = counted.solutions == limit;
    job_write(job, answer);
}

const Command command_count = {
    .name = "count",
    .help = "  sudoku count puzzle.txt            print the number of solutions\n"
            "  sudoku count --limit 2 many.txt    print 0, 1 or 2+ for each puzzle\n"
            "\n"
            "      --limit N         stop at N and print N+ (1000000; 0 for no limit)\n",
    .subject = SUBJECT_SOLUTION_COUNT,
    .prepare = prepare,
    .answer = answer_puzzle,
};
