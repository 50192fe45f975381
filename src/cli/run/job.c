#include "cli/run/job.h"

#include <stdatomic.h>
#include <stdlib.h>

/* Output is delivered early when there is this much, so that no list of solutions is held whole. */
enum { MOST_OUTPUT_HELD = 160 << 10 };

/* Counts up to `most` more threads as busy, as far as any are idle, and returns how many. */
static unsigned take_threads(Job *job, unsigned most) {
    Delivery *delivery = job->delivery;
    platform_lock(delivery->monitor);
    const unsigned all = job->settings->threads;
    const unsigned idle = all > delivery->busy_threads ? all - delivery->busy_threads : 0;
    const unsigned taken = idle < most ? idle : most;
    delivery->busy_threads += taken;
    platform_unlock(delivery->monitor);
    return taken;
}

static void count_busy_threads(Job *job, int change) {
    platform_lock(job->delivery->monitor);
    job->delivery->busy_threads += (unsigned)change;
    platform_unlock(job->delivery->monitor);
}

typedef struct SharedWork {
    ThreadWork *work;
    void *shared;
    atomic_uint workers;
} SharedWork;

static void join_in(void *context) {
    SharedWork *work = context;
    work->work(work->shared, atomic_fetch_add(&work->workers, 1));
}

static void run_on_idle_threads(void *job, ThreadWork *work, void *shared) {
    SharedWork shared_work = {work, shared, 1};
    Thread *helpers[MOST_WORKERS];
    const unsigned taken = take_threads(job, MOST_WORKERS - 1);
    const size_t started = platform_start_threads(helpers, taken, join_in, &shared_work);
    work(shared, 0);
    platform_join_threads(helpers, started);
    count_busy_threads(job, -(int)taken);
}

static bool show_progress_within(void *context) {
    Job *job = context;
    if (job->delivery->summary.shows_progress && delivery_is_turn(job->delivery, job->batch))
        summary_progress_within(&job->delivery->summary, workspace_marks_left(job->workspace));
    return false;
}

static Workspace *create_workspace(Job *job, const Settings *settings) {
    Workspace *workspace = workspace_create();
    if (!workspace || !settings->is_full)
        return workspace;
    workspace_set_cancel(workspace, (Cancel){show_progress_within, job});
    if (workspace_allow_nested_chains(workspace, (Threads){run_on_idle_threads, job}))
        return workspace;
    workspace_destroy(workspace);
    return NULL;
}

Job *job_create(const Settings *settings, Delivery *delivery) {
    Job *job = calloc(1, sizeof *job);
    if (!job)
        return NULL;
    job->batch = batch_create();
    job->monitor = platform_create_monitor();
    const Task *task = &settings->task;
    const bool reasons = task->needs_workspace || settings->extras.need_workspace;
    job->workspace = reasons ? create_workspace(job, settings) : NULL;
    job->scratch = malloc(task->scratch_size + 1);
    if (!solver_init(&job->solver, settings->kernel) || (reasons && !job->workspace) ||
        !job->scratch || !job->batch || !job->monitor) {
        job_destroy(job);
        return NULL;
    }
    job->settings = settings;
    job->delivery = delivery;
    return job;
}

void job_destroy(Job *job) {
    if (!job)
        return;
    solver_free(&job->solver);
    platform_destroy_monitor(job->monitor);
    free(job->scratch);
    workspace_destroy(job->workspace);
    batch_destroy(job->batch);
    free(job);
}

/* The answers before this one need not wait for it. */
void job_show_solutions(Job *job, uint64_t solutions) {
    if (!delivery_is_turn(job->delivery, job->batch))
        return;
    if (job->batch->delivered < job->batch->answered)
        delivery_send_part(job->delivery, job->batch);
    summary_progress(&job->delivery->summary, solutions);
}

void job_solve(Job *job, uint64_t limit) {
    Batch *batch = job->batch;
    solver_solve(&job->solver, batch->puzzles, batch->puzzle_count,
                 limit < LIMIT_PROOF && job->settings->extras.need_proof ? LIMIT_PROOF : limit,
                 batch->outcomes);
    batch->has_outcomes = true;
    for (size_t i = 0; i < batch->puzzle_count; i++)
        batch->guesses += batch->outcomes[i].guesses;
    job->has_guessed |= batch->guesses > 0;
}

void job_prove(Job *job) {
    job_solve(job, LIMIT_PROOF);
}

void job_write(Job *job, Record *record, const Fact *facts) {
    const Presentation *how = &job->settings->presentation;
    Batch *batch = job->batch;
    Item *item = job_item(job);
    /* Only now, since a message may have moved the strings. */
    record->source = batch_string(batch, item->source);
    record->facts = facts;
    how->format->add(&batch->output, record, how);
    record->facts = NULL;
    record->first = false;
    item->verdict = (uint8_t)record->verdict;
    batch->output.failed |= job->workspace && workspace_has_given_up(job->workspace);
    if (batch->output.size > MOST_OUTPUT_HELD || batch->output.failed)
        delivery_send_part(job->delivery, batch);
}

void job_set_status(Job *job, Status status) {
    if (status > job_item(job)->status)
        job_item(job)->status = (uint8_t)status;
}

void job_report(Job *job, Status status, const char *format, ...) {
    job_set_status(job, status);
    va_list arguments;
    va_start(arguments, format);
    job_item(job)->message = batch_add_vformatted(job->batch, format, arguments);
    va_end(arguments);
}

/* One puzzle can take a thousand times as long as its neighbour. */
static void deliver_if_slow(Job *job, double *last_delivery) {
    const double now = platform_seconds();
    if (now - *last_delivery > LONGEST_BATCH_SECONDS || job->settings->is_full) {
        job_show_solutions(job, 0);
        *last_delivery = now;
    }
}

static void answer_item(Job *job, const Item *item, size_t *puzzle) {
    const Batch *batch = job->batch;
    Record record = record_blank;
    record.line = item->line;
    record.pencil_marks = item->pencil_marks;
    record.first = item->first;
    record.several = item->several;
    if (item->kind == ITEM_PUZZLE) {
        const Outcome *outcome = &batch->outcomes[*puzzle];
        record.puzzle = &batch->puzzles[(*puzzle)++];
        job_find_extras(job, &record, outcome);
        job->settings->task.answer(job, outcome, &record);
    } else if (item->kind == ITEM_MALFORMED) {
        record.verdict = VERDICT_INVALID;
        record.error = batch_string(batch, item->message);
        if (job->settings->task.answer_malformed)
            job->settings->task.answer_malformed(job, &record);
        else
            job_write(job, &record, NULL);
    }
}

double job_run(Job *job) {
    const Task *task = &job->settings->task;
    Batch *batch = job->batch;
    const double start = platform_seconds();
    if (job->settings->is_full)
        count_busy_threads(job, 1);
    if (task->prepare)
        task->prepare(job);
    if (job->settings->extras.need_proof && !batch->has_outcomes)
        job_prove(job);
    if (task->in_order) {
        delivery_await_turn(job->delivery, batch);
        task->in_order(job);
    }

    double last_delivery = start;
    size_t puzzle = 0;
    for (batch->delivered = batch->answered = 0; batch->answered < batch->item_count;
         batch->answered++) {
        if (task->pace == PACE_SLOW)
            deliver_if_slow(job, &last_delivery);
        answer_item(job, job_item(job), &puzzle);
        job_item(job)->output_end = (uint32_t)batch->output.size;
    }
    if (job->settings->is_full)
        count_busy_threads(job, -1);
    batch->wants_nested_chains =
        job->workspace && workspace_has_wanted_nested_chains(job->workspace);
    const double seconds = platform_seconds() - start;
    job->batch = delivery_send(job->delivery, batch);
    return seconds;
}
