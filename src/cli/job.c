#include "cli/job.h"

#include <stdlib.h>

#include "cli/command.h"

/* Output is delivered early when there is this much, so that no list of solutions is held whole. */
enum { MOST_OUTPUT_HELD = 160 << 10 };

Job *job_create(const Options *options, Delivery *delivery) {
    Job *job = calloc(1, sizeof *job);
    if (!job)
        return NULL;
    job->monitor = platform_create_monitor();
    if (!solver_init(&job->solver, options->kernel) || !job->monitor) {
        job_destroy(job);
        return NULL;
    }
    job->options = options;
    job->delivery = delivery;
    return job;
}

void job_destroy(Job *job) {
    if (!job)
        return;
    solver_free(&job->solver);
    platform_destroy_monitor(job->monitor);
    buffer_free(&job->batch.strings);
    buffer_free(&job->batch.output);
    free(job);
}

static void deliver(Job *job) {
    const Parcel parcel = {&job->batch, job->batch_number, job->delivered, job->current,
                           job->guesses};
    delivery_send(job->delivery, &parcel);
    job->delivered = job->current;
    job->guesses = 0;
}

/* The answers before this one need not wait for it. */
void job_show_solutions(Job *job, uint64_t solutions) {
    if (!delivery_is_turn(job->delivery, job->batch_number))
        return;
    if (job->delivered < job->current)
        deliver(job);
    delivery_show_solutions(job->delivery, solutions);
}

void job_solve(Job *job, uint64_t limit) {
    Batch *batch = &job->batch;
    solver_solve(&job->solver, batch->puzzles, batch->puzzle_count, limit, batch->outcomes);
    for (size_t i = 0; i < batch->puzzle_count; i++)
        job->guesses += batch->outcomes[i].guesses;
}

void job_write(Job *job, Answer *answer) {
    Batch *batch = &job->batch;
    Item *item = &batch->items[job->current];
    /* Only now, since a message may have moved the strings. */
    answer->source = batch_string(batch, item->source);
    answer_write(&batch->output, answer, &job->options->presentation);
    answer->first = false;
    item->verdict = (uint8_t)answer->verdict;
    if (batch->output.size > MOST_OUTPUT_HELD || batch->output.failed)
        deliver(job);
}

void job_report(Job *job, Status status, const char *format, ...) {
    Item *item = &job->batch.items[job->current];
    item->status = (uint8_t)status;
    item->message = (StringIndex)job->batch.strings.size;
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&job->batch.strings, format, arguments);
    va_end(arguments);
    buffer_add_char(&job->batch.strings, '\0');
}

double job_run(Job *job) {
    const Command *command = job->options->command;
    Batch *batch = &job->batch;
    const double start = platform_seconds();
    if (command->prepare)
        command->prepare(job);

    size_t puzzle = 0;
    for (job->delivered = job->current = 0; job->current < batch->item_count; job->current++) {
        Item *item = &batch->items[job->current];
        Answer answer = {.line = item->line,
                         .pencil_marks = item->pencil_marks,
                         .first = item->first,
                         .several = item->several};
        if (item->kind == ITEM_PUZZLE) {
            answer.puzzle = &batch->puzzles[puzzle];
            command->answer(job, &batch->outcomes[puzzle++], &answer);
        } else if (item->kind == ITEM_MALFORMED) {
            answer.verdict = VERDICT_INVALID;
            answer.error = batch_string(batch, item->message);
            job_write(job, &answer);
        }
        item->output_end = (uint32_t)batch->output.size;
    }
    const double seconds = platform_seconds() - start;
    deliver(job);
    return seconds;
}
