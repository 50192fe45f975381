/* Threads find the canonical forms of their batches. Each batch then waits for its turn to look
 * them up, so that the first of each class is the one that is kept. */
#include "board/canonical.h"
#include "board/grid_set.h"
#include "cli/commands/selection.h"
#include "cli/commands/table.h"
#include "cli/commands/verdicts.h"
#include "cli/console.h"
#include "cli/run/pipeline.h"

typedef struct Dedupe {
    bool by_solution;
    GridSet seen; /* it belongs to the batch that has the turn */
} Dedupe;

/* One for each puzzle of a batch. */
typedef struct PuzzleClass {
    PackedGrid form;
    bool has_form, is_new;
} PuzzleClass;

static void find_forms(Job *job) {
    const Dedupe *dedupe = job->settings->state;
    const Batch *batch = job->batch;
    PuzzleClass *classes = job->scratch;
    if (dedupe->by_solution)
        job_prove(job);
    size_t i = 0;
    for (const Item *item = batch->items; i < batch->puzzle_count; item++) {
        if (item->kind != ITEM_PUZZLE)
            continue;
        const Outcome *outcome = &batch->outcomes[i];
        classes[i].has_form = dedupe->by_solution ? outcome->solutions == 1 : !item->pencil_marks;
        if (classes[i].has_form) {
            const Grid form = dedupe->by_solution ? canonical_form(&outcome->first)
                                                  : canonical_of_givens(&batch->puzzles[i]);
            classes[i].form = grid_set_pack(&form);
        }
        i++;
    }
}

static void look_up_forms(Job *job) {
    Dedupe *dedupe = job->settings->state;
    PuzzleClass *classes = job->scratch;
    for (size_t i = 0; i < job->batch->puzzle_count; i++)
        classes[i].is_new = classes[i].has_form && grid_set_add(&dedupe->seen, &classes[i].form);
    job->batch->output.failed |= dedupe->seen.failed;
}

static void answer(Job *job, const Outcome *outcome, Record *record) {
    const Dedupe *dedupe = job->settings->state;
    const PuzzleClass *classes = job->scratch;
    const bool is_new = classes[record->puzzle - job->batch->puzzles].is_new;
    record->verdict = VERDICT_READ;
    if (dedupe->by_solution)
        verdicts_judge(job, outcome, record);
    else if (record->pencil_marks)
        verdicts_refuse(job, record, "dedupe needs givens, not pencil marks; try --by solution");
    selection_answer(job, record, is_new && !job->settings->discards_output);
}

/* The file of --except has a run of its own, which only fills the set. */
static Status read_exceptions(const Settings *settings) {
    Settings first = *settings;
    first.operands = &settings->except;
    first.operand_count = 1;
    first.output = first.output_directory = NULL;
    first.discards_output = first.column_may_be_absent = true;
    first.prefers_records = first.stats = false;
    first.extras = (Extras){0};
    const Status status = pipeline_run(&first);
    if (status == STATUS_ERROR)
        console_say("nothing is written, since %s could not be read whole", settings->except);
    return status;
}

static Status run(const Settings *settings) {
    const Status first = settings->except ? read_exceptions(settings) : STATUS_ANSWERED;
    const Status second = first == STATUS_ERROR ? first : pipeline_run(settings);
    grid_set_free(&((Dedupe *)settings->state)->seen);
    return first > second ? first : second;
}

enum { BY_PUZZLE, BY_SOLUTION };

static const char *basis_name(size_t index) {
    static const char *const names[] = {[BY_PUZZLE] = "puzzle", [BY_SOLUTION] = "solution", NULL};
    return names[index];
}

static const Option except = {"except", 0, "FILE", .help = "also drop those that are in FILE"};
static const Option by = {"by", 0, "WHAT", "what must be the same (puzzle)", basis_name};

static bool configure(const Given *given, Settings *settings) {
    size_t basis = BY_PUZZLE;
    const bool is_sound = option_choice(given, &by, &basis);
    ((Dedupe *)settings->state)->by_solution = basis == BY_SOLUTION;
    settings->except = option_value(given, &except);
    selection_configure(given, settings);
    return is_sound;
}

const Command command_dedupe = {
    .name = "dedupe",
    .summary = "keep the first of the puzzles that are the same in disguise",
    .group = GROUP_COLLECTIONS,
    .examples = "  sudoku dedupe many.txt             the first of each, as given and in order\n"
                "  sudoku dedupe --by solution --except test.txt all.txt > train.txt\n"
                "  sudoku dedupe --column puzzle data.csv > distinct.csv\n",
    .options = (const Option *const[]){&except, &by, NULL},
    .prints_puzzles = true,
    .state_size = sizeof(Dedupe),
    .task = {.scratch_size = BATCH_CAPACITY * sizeof(PuzzleClass),
             .prepare = find_forms,
             .in_order = look_up_forms,
             .answer = answer},
    .configure = configure,
    .run = run,
};
