#include "cli/job.h"

#include <stdlib.h>

#include "cli/command.h"

/* Output is delivered early when there is this much, so that no list of solutions is held whole. */
enum { MOST_OUTPUT_HELD = 160 << 10 };

Job *job_create(const Options *options, Delivery *delivery) {
    Job *job = calloc(1, sizeof *job);
    if (!job)
        return NULL;
    job->batch = batch_create();
    job->monitor = platform_create_monitor();
    if (!solver_init(&job->solver, options->kernel) || !job->batch || !job->monitor) {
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
    batch_destroy(job->batch);
    free(job);
}

/* The answers before this one need not wait for it. */
void job_show_solutions(Job *job, uint64_t solutions) {
    if (!delivery_is_turn(job->delivery, job->batch))
        return;
    if (job->batch->delivered < job->batch->answered)
        delivery_send_part(job->delivery, job->batch);
    report_progress(&job->delivery->report, solutions);
}

void job_solve(Job *job, uint64_t limit) {
    Batch *batch = job->batch;
    solver_solve(&job->solver, batch->puzzles, batch->puzzle_count, limit, batch->outcomes);
    for (size_t i = 0; i < batch->puzzle_count; i++)
        batch->guesses += batch->outcomes[i].guesses;
}

void job_write(Job *job, Answer *answer) {
    Batch *batch = job->batch;
    Item *item = &batch->items[batch->answered];
    /* Only now, since a message may have moved the strings. */
    answer->source = batch_string(batch, item->source);
    answer_write(&batch->output, answer, &job->options->presentation);
    answer->first = false;
    item->verdict = (uint8_t)answer->verdict;
    if (batch->output.size > MOST_OUTPUT_HELD || batch->output.failed)
        delivery_send_part(job->delivery, batch);
}

void job_report(Job *job, Status status, const char *format, ...) {
    Item *item = &job->batch->items[job->batch->answered];
    item->status = (uint8_t)status;
    item->message = (StringIndex)job->batch->strings.size;
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&job->batch->strings, format, arguments);
    va_end(arguments);
    buffer_add_char(&job->batch->strings, '\0');
}

double job_run(Job *job) {
    const Command *command = job->options->command;
    Batch *batch = job->batch;
    const double start = platform_seconds();
    if (command->prepare)
        command->prepare(job);

    size_t puzzle = 0;
    for (batch->delivered = batch->answered = 0; batch->answered < batch->item_count;
         batch->answered++) {
        Item *item = &batch->items[batch->answered];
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
    job->batch = delivery_send(job->delivery, batch);
    return seconds;
}
