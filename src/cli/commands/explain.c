/* explain and hint, which differ in how far they go. */
#include "cli/commands/table.h"
#include "cli/commands/verdicts.h"
#include "cli/options/common.h"
#include "explain/facts.h"
#include "explain/hint.h"

static void answer_with_steps(Job *job, const Outcome *outcome, Record *record, bool to_the_end) {
    if (!verdicts_require_unique(job, outcome, record))
        return;
    const bool has_attempt =
        settings_have_attempts(job->settings) || job_item(job)->other_board == OTHER_POSITION;
    Hint hint = {.path = {.workspace = job->workspace,
                          .puzzle = record->puzzle,
                          .solution = &outcome->first,
                          .to_the_end = to_the_end},
                 .attempt = has_attempt ? verdicts_require_attempt(job, record, NULL) : NULL};
    if (has_attempt && !hint.attempt)
        return;
    hint_start(&hint, outcome);
    const Parts steps = hint_parts(&hint);
    Record answer = *record;
    answer.parts = &steps;
    if (cells_any(hint.wrong)) {
        answer.verdict = VERDICT_WRONG;
        job_set_status(job, STATUS_UNANSWERED);
    }
    job_write(job, &answer, cells_any(hint.wrong) ? (Fact[]){fact_cells(hint.wrong)} : NULL);
    buffer_finish_with(&job->batch->output, &hint.text);
}

static void answer_hint(Job *job, const Outcome *outcome, Record *record) {
    answer_with_steps(job, outcome, record, false);
}

static void answer_explain(Job *job, const Outcome *outcome, Record *record) {
    answer_with_steps(job, outcome, record, true);
}

static const Option against = {"against", 0, "FILE",
                               .help = "start from the player's grid in FILE; if it has wrong "
                                       "entries, point those out instead"};
static const Option *const options[] = {&against, &common_against_column_option, NULL};

static bool configure(const Given *given, Settings *settings) {
    return common_attempts(given, &against, settings);
}

static const Field fields[] = {{"wrong", IN_DATA}, {0}};
static const Schema schema = {FOCUS_PROSE, fields, "steps", facts_step_fields};

const Command command_hint = {
    .name = "hint",
    .summary = "give the easiest steps up to the next digit",
    .group = GROUP_LEARNING,
    .examples = "  sudoku hint puzzle.txt             the easiest steps up to the next digit\n"
                "  sudoku hint --against mine.txt puzzle.txt\n",
    .options = options,
    .task = {.schema = &schema,
             .pace = PACE_SLOW,
             .needs_workspace = true,
             .prepare = job_prove,
             .answer = answer_hint},
    .configure = configure,
};

const Command command_explain = {
    .name = "explain",
    .summary = "give every step to the solution, with its reason",
    .group = GROUP_LEARNING,
    .examples = "  sudoku explain puzzle.txt          every step to the solution, with its reason\n"
                "  sudoku explain -f candidates puzzle.txt      with the marks at each step\n",
    .options = options,
    .task = {.schema = &schema,
             .pace = PACE_SLOW,
             .needs_workspace = true,
             .prepare = job_prove,
             .answer = answer_explain},
    .configure = configure,
};
