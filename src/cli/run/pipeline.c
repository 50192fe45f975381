#include "cli/run/pipeline.h"

#include "cli/commands/command.h"
#include "cli/console.h"
#include "cli/input/attempts.h"
#include "cli/input/files.h"
#include "cli/input/generated.h"

/* Less work than this is over before more threads could help. */
#define SECONDS_BEFORE_THREADS 0.001

/* Two, so that a first puzzle can tell whether there are several. */
enum { SMALLEST_BATCH = 2 };

/* So that a run of slow puzzles after quick ones does not all go to one thread. */
enum { LARGEST_REASONED_BATCH = 32 };

enum { MOST_THREADS_FOR_LARGE_BATCHES = 16 };

typedef struct Pipeline {
    const Options *options;
    Delivery delivery;

    Monitor *feed_monitor; /* guards the next three, or else the workshop */
    Feed feed;
    Attempts attempts;
    uint64_t batches;

    Workshop workshop;

    Thread *helpers[MOST_THREADS];
    size_t helper_count;
} Pipeline;

/* A thread's own state. */
typedef struct Worker {
    Pipeline *pipeline;
    Job *job;
    size_t batch_size;
    bool more_input;
    double seconds;
} Worker;

static Worker start_worker(Pipeline *pipeline) {
    const Options *options = pipeline->options;
    const bool may_be_slow = options->command->reasons || options->command == &command_count ||
                             options->mode == MODE_ALL;
    return (Worker){.pipeline = pipeline,
                    .job = job_create(options, &pipeline->delivery),
                    .batch_size = may_be_slow ? SMALLEST_BATCH : USUAL_BATCH};
}

static size_t next_batch_size(const Worker *worker, double seconds) {
    const Options *options = worker->pipeline->options;
    const size_t size = worker->batch_size;
    if (seconds > LONGEST_BATCH_SECONDS)
        return size / 2 > SMALLEST_BATCH ? size / 2 : SMALLEST_BATCH;
    if (seconds > LONGEST_BATCH_SECONDS / 4)
        return size;
    if (size < (options->command->reasons ? LARGEST_REASONED_BATCH : USUAL_BATCH))
        return 2 * size;
    /* Puzzles that singles solve all end together, and gain nothing from a large batch. */
    const bool is_worth_more = worker->job->has_guessed && !options->command->reasons &&
                               options->threads <= MOST_THREADS_FOR_LARGE_BATCHES;
    return is_worth_more ? BATCH_CAPACITY : size;
}

static bool generate_batch(Worker *worker) {
    Workshop *workshop = &worker->pipeline->workshop;
    const double start = platform_seconds();
    if (!workshop_fill(workshop, worker->job))
        return false;
    (void)job_run(worker->job);
    worker->seconds += platform_seconds() - start;
    worker->more_input = workshop_is_open(workshop, worker->pipeline->options);
    return true;
}

static bool answer_batch(Worker *worker) {
    Pipeline *pipeline = worker->pipeline;
    Job *job = worker->job;
    platform_lock(pipeline->feed_monitor);
    const size_t size = pipeline->options->against
                            ? attempts_await(&pipeline->attempts, worker->batch_size)
                            : worker->batch_size;
    feed_fill(&pipeline->feed, job->batch, size);
    if (pipeline->options->against)
        attempts_pair(&pipeline->attempts, job->batch);
    job->batch->number = pipeline->batches++;
    worker->more_input = pipeline->feed.state != FEED_ENDED;
    platform_unlock(pipeline->feed_monitor);
    if (job->batch->item_count == 0)
        return false;

    const double seconds = job_run(job);
    worker->seconds += seconds;
    worker->batch_size = next_batch_size(worker, seconds);
    return true;
}

/* False when there is no more to do. */
static bool run_batch(Worker *worker) {
    return worker->pipeline->options->command == &command_generate ? generate_batch(worker)
                                                                   : answer_batch(worker);
}

/* A helper that gets no memory, like one that cannot start, leaves the work to the others. */
static void run_helper(void *pipeline) {
    Worker worker = start_worker(pipeline);
    while (worker.job && run_batch(&worker)) {
    }
    job_destroy(worker.job);
}

static void run_all_batches(Worker *worker) {
    Pipeline *pipeline = worker->pipeline;
    bool alone = true;
    while (run_batch(worker))
        if (alone && worker->more_input && worker->seconds > SECONDS_BEFORE_THREADS) {
            pipeline->helper_count = platform_start_threads(
                pipeline->helpers, pipeline->options->threads - 1, run_helper, pipeline);
            alone = false;
        }
    platform_join_threads(pipeline->helpers, pipeline->helper_count);
}

static Status run_with_output(Worker *worker, Inputs *inputs) {
    Delivery *delivery = &worker->pipeline->delivery;
    const Options *options = worker->pipeline->options;
    if (options->against && !attempts_are_there(&worker->pipeline->attempts))
        return STATUS_ERROR;
    Output output;
    if (!output_open(&output, options, inputs)) {
        (void)output_close(&output);
        return STATUS_ERROR;
    }
    delivery->output = &output;
    report_start(&delivery->report, options);
    run_all_batches(worker);
    delivery->output = NULL;
    const bool paired = !options->against || attempts_finish(&worker->pipeline->attempts);
    output.input_failed |= !paired;
    const bool written = output_close(&output);
    const Status status = report_finish(&delivery->report);
    return written && paired ? status : STATUS_ERROR;
}

Status pipeline_run(const Options *options, const char *typed) {
    Inputs inputs;
    inputs_start(&inputs, options->operands, options->operand_count);
    Pipeline pipeline = {.options = options,
                         .delivery.monitor = platform_create_monitor(),
                         .feed_monitor = platform_create_monitor()};
    pipeline.workshop.monitor = pipeline.feed_monitor;
    Worker worker = start_worker(&pipeline);

    Status status = STATUS_ERROR;
    if (feed_start(&pipeline.feed, options, &inputs, typed) &&
        (!options->against || attempts_start(&pipeline.attempts, options)) && worker.job &&
        pipeline.delivery.monitor && pipeline.feed_monitor)
        status = run_with_output(&worker, &inputs);
    else
        console_say("out of memory");

    job_destroy(worker.job);
    feed_free(&pipeline.feed);
    attempts_free(&pipeline.attempts);
    platform_destroy_monitor(pipeline.feed_monitor);
    delivery_free(&pipeline.delivery);
    inputs_free(&inputs);
    return status;
}
