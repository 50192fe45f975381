#include "cli/commands/table.h"
#include "cli/commands/verdicts.h"
#include "explain/facts.h"

static void answer(Job *job, const Outcome *outcome, Record *record) {
    if (!verdicts_require_unique(job, outcome, record))
        return;
    const Difficulty difficulty =
        rating_of_puzzle(job->workspace, record->puzzle, &outcome->first, RATING_BEYOND);
    Fact facts[DIFFICULTY_FIELD_COUNT];
    facts_of_difficulty(&difficulty, facts);
    job_write(job, record, facts);
}

static const Schema schema = {FOCUS_GRID, .fields = facts_difficulty_fields};

const Command command_rate = {
    .name = "rate",
    .summary = "rate the difficulty as Sudoku Explainer does",
    .group = GROUP_LEARNING,
    .examples = "  sudoku rate puzzle.txt             ER, EP, ED, level and hardest technique\n"
                "  sudoku rate many.txt | sort -k2n   from the easiest to the hardest\n"
                "\n"
                "The scale is Sudoku Explainer's. ER is the hardest step, EP the hardest up to\n"
                "the first digit, and ED the first. 9.5+ is beyond the techniques known here.\n",
    .task = {.schema = &schema,
             .pace = PACE_SLOW,
             .needs_workspace = true,
             .prepare = job_prove,
             .answer = answer},
};
