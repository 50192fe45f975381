#include "cli/commands/parallel_count.h"
#include "cli/commands/table.h"
#include "cli/commands/verdicts.h"
#include "cli/options/common.h"

/* A puzzle with this many solutions could keep one lane busy long after the others have run out
 * of work, so it is counted again by all of them. */
enum { MANY_SOLUTIONS = 128 };

static bool configure(const Given *given, Settings *settings) {
    return common_limit(given, settings->state);
}

static uint64_t limit_of(const Job *job) {
    return *(const uint64_t *)job->settings->state;
}

static void prepare(Job *job) {
    job_solve(job, limit_of(job) < MANY_SOLUTIONS ? limit_of(job) : MANY_SOLUTIONS);
}

/* Any count is an answer, but a clash is nearly always a typing slip, so it gets its message. */
static void answer(Job *job, const Outcome *outcome, Record *record) {
    const uint64_t limit = limit_of(job);
    uint64_t count = outcome->solutions < limit ? outcome->solutions : limit;
    if (count == 0)
        (void)verdicts_report_clash(job, record, STATUS_ANSWERED);
    else if (count == MANY_SOLUTIONS && limit > MANY_SOLUTIONS)
        count = parallel_count(job, record->puzzle, limit);
    record->verdict = verdicts_of_search(count, limit);
    record->hides_verdict = true;
    job_write(job, record,
              (Fact[]){{FACT_NUMBER, .or_more = count == limit, .number = count},
                       fact_number(count),
                       fact_flag(count == limit)});
}

static const Field fields[] = {
    {"count", IN_TEXT}, {"count", IN_DATA}, {"limit_reached", IN_DATA}, {0}};
static const Schema schema = {FOCUS_MARK, .fields = fields};

const Command command_count = {
    .name = "count",
    .summary = "count the solutions",
    .examples = "  sudoku count puzzle.txt            print the number of solutions\n"
                "  sudoku count --limit 2 many.txt    print 0, 1 or 2+ for each puzzle\n",
    .options = (const Option *const[]){&common_limit_option, NULL},
    .state_size = sizeof(uint64_t),
    .task = {.schema = &schema, .pace = PACE_UNEVEN, .prepare = prepare, .answer = answer},
    .configure = configure,
};
