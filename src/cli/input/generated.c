#include "cli/input/generated.h"

_Static_assert((int)MOST_DIGS <= (int)BATCH_CAPACITY, "all attempts may be kept");

bool workshop_is_open(Workshop *workshop, const Options *options) {
    platform_lock(workshop->monitor);
    const bool is_open = workshop->puzzles < options->wanted && !platform_interrupted();
    platform_unlock(workshop->monitor);
    return is_open;
}

/* Returns how many of the attempts are kept; no more are looked at once that is `most`. */
static size_t keep_attempts(Job *job, size_t count, uint64_t most, size_t *looked_at) {
    Batch *batch = job->batch;
    size_t kept = 0;
    for (*looked_at = 0; *looked_at < count && kept < most; ++*looked_at) {
        const Dig *attempt = &job->digger->digs[*looked_at];
        if (request_is_met(attempt, &job->options->request, job->workspace)) {
            batch->puzzles[kept] = attempt->puzzle;
            batch->outcomes[kept++] = (Outcome){.solutions = 1, .first = attempt->solution};
        }
    }
    return kept;
}

bool workshop_fill(Workshop *workshop, Job *job) {
    const Options *options = job->options;
    Batch *batch = job->batch;
    if (!workshop_is_open(workshop, options))
        return false;
    batch_clear(batch);
    platform_lock(workshop->monitor);
    batch->number = workshop->batches++;
    const uint64_t first = workshop->attempts;
    const size_t count = generate_next_count(first, options->wanted);
    const uint64_t most = options->wanted - workshop->puzzles;
    workshop->attempts += count;
    platform_unlock(workshop->monitor);

    size_t looked_at = 0;
    generate_attempts(job->digger, &job->solver, &options->request, first, count);
    const size_t kept = keep_attempts(job, count, most, &looked_at);

    /* Only now is it known how many puzzles come before these. */
    delivery_await_turn(job->delivery, batch);
    job->delivery->report.attempts += looked_at;
    const StringIndex source = batch_add_formatted(batch, "<generated>");
    platform_lock(workshop->monitor);
    for (; batch->item_count < kept && workshop->puzzles < options->wanted; workshop->puzzles++)
        batch->items[batch->item_count++] = (Item){.line = workshop->puzzles + 1,
                                                   .source = source,
                                                   .kind = ITEM_PUZZLE,
                                                   .first = workshop->puzzles == 0};
    platform_unlock(workshop->monitor);
    batch->puzzle_count = batch->item_count;
    return true;
}
