#include "cli/commands/table.h"
#include "cli/commands/verdicts.h"
#include "generate/dig.h"

static void prepare(Job *job) {
    Batch *batch = job->batch;
    job_prove(job);
    dig_minimize(job->scratch, &job->solver, batch->puzzles, batch->outcomes, batch->puzzle_count);
}

static void answer(Job *job, const Outcome *outcome, Record *record) {
    if (verdicts_require_unique(job, outcome, record))
        job_write(job, record, (Fact[]){fact_grid(&outcome->first)});
}

const Command command_minimize = {
    .name = "minimize",
    .summary = "drop clues until every one is needed",
    .group = GROUP_MAKING,
    .examples = "  sudoku minimize draft.txt          drop clues until every one is needed\n"
                "  sudoku minimize solved.txt         make a puzzle of a full grid\n",
    .prints_puzzles = true,
    .task = {.schema = &record_solution_schema,
             .scratch_size = sizeof(Digger),
             .prepare = prepare,
             .answer = answer},
};
