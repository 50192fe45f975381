#include "cli/commands/command.h"

static void prepare(Job *job) {
    Batch *batch = job->batch;
    command_prove_all(job);
    dig_minimize(job->digger, &job->solver, batch->puzzles, batch->outcomes, batch->puzzle_count);
}

static void answer_puzzle(Job *job, const Outcome *outcome, Answer *answer) {
    if (!command_require_unique(job, outcome, answer))
        return;
    answer->solution = &outcome->first;
    job_write(job, answer);
}

const Command command_minimize = {
    .name = "minimize",
    .help = "  sudoku minimize draft.txt          drop clues until every one is needed\n"
            "  sudoku minimize solved.txt         make a puzzle of a full grid\n\n",
    .subject = SUBJECT_NEW_PUZZLE,
    .digs = true,
    .prepare = prepare,
    .answer = answer_puzzle,
};
