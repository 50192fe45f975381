/* Threads make batches of trials and keep the good puzzles. Each batch then waits for its turn, to
 * drop any surplus and number the rest. */
#include "generate/generate.h"

#include <inttypes.h>

#include "cli/commands/table.h"
#include "cli/console.h"
#include "cli/input/pattern.h"
#include "cli/input/source.h"
#include "cli/options/common.h"
#include "cli/options/request_options.h"
#include "cli/options/section_options.h"
#include "cli/run/job.h"

_Static_assert((int)MOST_DIGS <= (int)BATCH_CAPACITY, "a batch has an item for each trial");

#define RARE_AFTER_SECONDS 10.0

typedef struct Generation {
    Sections sections;
    bool has_list;                      /* of levels */
    uint64_t trials_dealt[LEVEL_COUNT]; /* for each section; the source's */
    /* These belong to the batch that has the turn. */
    uint64_t trials_used[LEVEL_COUNT];
    GridSet solutions;
    bool warned_of_rarity;
} Generation;

static void *open_trials(const Settings *settings, Inputs *inputs) {
    (void)inputs;
    if (!settings->is_whole_or_nothing)
        platform_defer_interruption();
    return settings->state;
}

static void close_trials(void *context) {
    grid_set_free(&((Generation *)context)->solutions);
}

static uint64_t all_trials_used(const Generation *generation) {
    uint64_t sum = 0;
    for (size_t i = 0; i < generation->sections.count; i++)
        sum += generation->trials_used[i];
    return sum;
}

/* Until its turn, an item's line is the number of its trial. */
static bool deal_trials(void *context, Batch *batch, size_t size, uint64_t answers) {
    (void)size;
    Generation *generation = context;
    batch_clear(batch);
    const Section *section = sections_find_unfinished(&generation->sections, answers);
    if (!section || platform_interrupted())
        return false;
    uint64_t *dealt = &generation->trials_dealt[section - generation->sections.list];
    const size_t count = generate_next_trials(&section->request, *dealt, section->count).count;
    const StringIndex source = batch_add_formatted(batch, "<generated>");
    while (batch->item_count < count)
        batch->items[batch->item_count++] = (Item){
            .line = section->first_trial + (*dealt)++, .source = source, .kind = ITEM_PUZZLE};
    return true;
}

typedef struct GeneratorScratch {
    Digger digger;
    Walk walk;
} GeneratorScratch;

/* Of the section that the job's trials are for. */
static uint64_t count_missing(Job *job) {
    const Sections *sections = &((const Generation *)job->settings->state)->sections;
    return sections_missing(sections, sections_find_by_trial(sections, job->batch->items[0].line),
                            delivery_answers(job->delivery));
}

static bool is_trial_needless(void *job) {
    job_show_solutions(job, 0);
    return platform_interrupted() || count_missing(job) == 0;
}

static void make_trials(Job *job) {
    const Generation *generation = job->settings->state;
    Batch *batch = job->batch;
    const Section *section = sections_find_by_trial(&generation->sections, batch->items[0].line);
    GeneratorScratch *scratch = job->scratch;
    const Generator generator = {&section->request, &scratch->digger, &job->solver,
                                 job->workspace,    &scratch->walk,   {is_trial_needless, job}};
    size_t kept[MOST_DIGS];
    batch->item_count = batch->puzzle_count = generate_puzzles(
        &generator, (Trials){batch->items[0].line, batch->item_count}, count_missing(job), kept);
    for (size_t i = 0; i < batch->item_count; i++) {
        const Dig *dig = &generator.digger->digs[kept[i]];
        batch->items[i] = batch->items[kept[i]];
        batch->puzzles[i] = dig->puzzle;
        batch->outcomes[i] = (Outcome){.solutions = 1, .first = dig->solution};
    }
    batch->has_outcomes = true;
}

/* Also where there is no progress line, since the run may never end. */
static void warn_of_rarity(const Job *job, Generation *generation, uint64_t trials) {
    if (generation->warned_of_rarity || job->settings->verbosity == VERBOSITY_QUIET ||
        platform_seconds() < job->delivery->summary.start + RARE_AFTER_SECONDS)
        return;
    console_say("none in %" PRIu64
                " attempts: such puzzles are very rare, or do not exist; still trying",
                trials);
    generation->warned_of_rarity = true;
}

/* Keeps the first `most` puzzles, but in a list of levels none whose solution has been used. */
static void drop_surplus(Generation *generation, Batch *batch, uint64_t most) {
    size_t count = 0;
    for (size_t i = 0; i < batch->item_count && count < most; i++) {
        if (generation->has_list &&
            !sections_claim_solution(&generation->solutions, &batch->outcomes[i].first))
            continue;
        batch->items[count] = batch->items[i];
        batch->puzzles[count] = batch->puzzles[i];
        batch->outcomes[count++] = batch->outcomes[i];
    }
    batch->item_count = batch->puzzle_count = count;
    batch->output.failed |= generation->solutions.failed;
}

static void number_puzzles(Job *job) {
    Generation *generation = job->settings->state;
    Batch *batch = job->batch;
    /* The first item is still there, even if no puzzle was kept. */
    const Section *section = sections_find_by_trial(&generation->sections, batch->items[0].line);
    const uint64_t before = delivery_answers(job->delivery);
    const uint64_t missing = sections_missing(&generation->sections, section, before);
    drop_surplus(generation, batch, missing);
    uint64_t *used = &generation->trials_used[section - generation->sections.list];
    if (batch->item_count < missing)
        *used += generate_next_trials(&section->request, *used, section->count).count;
    else if (missing > 0)
        *used = batch->items[missing - 1].line - section->first_trial + 1;
    for (size_t i = 0; i < batch->item_count; i++) {
        batch->items[i].line = before + i + 1;
        batch->items[i].first = before + i == 0;
    }
    if (missing == section->count && batch->item_count == 0)
        warn_of_rarity(job, generation, *used);
}

static void answer(Job *job, const Outcome *outcome, Record *record) {
    record->verdict = VERDICT_UNIQUE;
    job_write(job, record, (Fact[]){fact_grid(&outcome->first)});
}

static void describe_progress(Buffer *out, const void *state, uint64_t answers) {
    const Generation *generation = state;
    buffer_format(out, "%" PRIu64 " of %" PRIu64 " found in %" PRIu64 " attempts", answers,
                  generation->sections.puzzle_count, all_trials_used(generation));
}

static void describe_work(Buffer *out, const void *state) {
    const Generation *generation = state;
    const uint64_t trials = all_trials_used(generation);
    buffer_format(out, "seed %" PRIu64 ", %" PRIu64 " attempt%s",
                  generation->sections.list[0].request.seed, trials, console_plural(trials));
}

static const Option number = {"number", 'n', "N", .help = "how many puzzles (1)"};

static bool take_pattern(const Given *given, Sections *sections) {
    const char *path = option_value(given, &request_options[OPTION_PATTERN]);
    if (!path)
        return true;
    CellSet pattern;
    bool is_sound =
        pattern_read(path, option_value(given, &common_options[OPTION_OUTPUT]), &pattern);
    for (size_t i = 0; is_sound && i < sections->count; i++)
        is_sound = request_options_set_pattern(given, pattern, &sections->list[i].request);
    return is_sound;
}

static bool configure(const Given *given, Settings *settings) {
    Generation *generation = settings->state;
    if (settings->operand_count > 0) {
        console_say("generate reads no input, such as '%s'; for several puzzles, use -n",
                    settings->operands[0]);
        return false;
    }
    uint64_t count = 1;
    const bool is_sound = option_number(given, &number, 1, &count) &&
                          section_options_parse(given, count, &generation->sections) &&
                          take_pattern(given, &generation->sections);
    settings->book.has_sections = generation->has_list = section_options_have_list(given);
    settings->task.needs_workspace = request_needs_rating(&generation->sections.list[0].request);
    return is_sound;
}

const Command command_generate = {
    .name = "generate",
    .summary = "make new puzzles",
    .group = GROUP_MAKING,
    .examples =
        "  sudoku generate -n 10 --level hard --symmetry rotate180\n"
        "  sudoku generate --level easy:40,hard:20 --solutions --title Sudoku -o book.pdf\n",
    .options =
        (const Option *const[]){&number, &request_options[OPTION_SEED], &section_options_level,
                                &request_options[OPTION_RATING], &request_options[OPTION_TECHNIQUE],
                                &common_ladder_option, &request_options[OPTION_SYMMETRY],
                                &request_options[OPTION_CLUES], &request_options[OPTION_PATTERN],
                                NULL},
    .prints_puzzles = true,
    .state_size = sizeof(Generation),
    .task = {.schema = &record_solution_schema,
             .source =
                 &(const Source){.open = open_trials, .fill = deal_trials, .close = close_trials},
             .scratch_size = sizeof(GeneratorScratch),
             .prepare = make_trials,
             .in_order = number_puzzles,
             .answer = answer,
             .describe_progress = describe_progress,
             .describe_work = describe_work},
    .configure = configure,
};
