#include "cli/run/job.h"

#include <stdlib.h>

#include "cli/commands/command.h"

/* Output is delivered early when there is this much, so that no list of solutions is held whole. */
enum { MOST_OUTPUT_HELD = 160 << 10 };

Job *job_create(const Options *options, Delivery *delivery) {
    Job *job = calloc(1, sizeof *job);
    if (!job)
        return NULL;
    job->batch = batch_create();
    job->monitor = platform_create_monitor();
    const Command *command = options->command;
    const bool reasons = command->reasons || options->presentation.format == FORMAT_HTML ||
                         (command == &command_generate && request_needs_rating(&options->request));
    job->workspace = reasons ? workspace_create() : NULL;
    job->digger = command->digs ? malloc(sizeof *job->digger) : NULL;
    if (!solver_init(&job->solver, options->kernel) || (reasons && !job->workspace) ||
        (command->digs && !job->digger) || !job->batch || !job->monitor) {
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
    free(job->digger);
    workspace_destroy(job->workspace);
    buffer_free(&job->text);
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
    job->has_guessed |= batch->guesses > 0;
}

/* A page shows each puzzle's level and may show its solution, whatever the command has found. A
 * puzzle that has no level shows why. */
static void write_with_level(Job *job, const Answer *answer) {
    Answer rated = *answer;
    Outcome outcome;
    solver_solve(&job->solver, answer->puzzle, 1, LIMIT_PROOF, &outcome);
    rated.solution = outcome.solutions == 1 ? &outcome.first : NULL;
    rated.level = rated.solution ? rating_level_names[rating_level_of_puzzle(
                                       job->workspace, answer->puzzle, &outcome.first)]
                                 : answer_verdict_names[command_verdict(&outcome, LIMIT_PROOF)];
    answer_write(&job->batch->output, &rated, &job->options->presentation);
}

void job_write(Job *job, Answer *answer) {
    Batch *batch = job->batch;
    Item *item = &batch->items[batch->answered];
    /* Only now, since a message may have moved the strings. */
    answer->source = batch_string(batch, item->source);
    if (job->options->presentation.format == FORMAT_HTML && answer->puzzle && !answer->listed)
        write_with_level(job, answer);
    else
        answer_write(&batch->output, answer, &job->options->presentation);
    answer->first = false;
    item->verdict = (uint8_t)answer->verdict;
    batch->output.failed |= job->text.failed;
    if (batch->output.size > MOST_OUTPUT_HELD || batch->output.failed)
        delivery_send_part(job->delivery, batch);
}

void job_write_facts(Job *job, Answer *answer, const Fact *facts) {
    answer->facts = facts;
    job_write(job, answer);
    answer->facts = NULL;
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
    if (now - *last_delivery > LONGEST_BATCH_SECONDS) {
        job_show_solutions(job, 0);
        *last_delivery = now;
    }
}

double job_run(Job *job) {
    const Command *command = job->options->command;
    Batch *batch = job->batch;
    const double start = platform_seconds();
    if (command->prepare)
        command->prepare(job);

    double last_delivery = start;
    size_t puzzle = 0;
    for (batch->delivered = batch->answered = 0; batch->answered < batch->item_count;
         batch->answered++) {
        Item *item = &batch->items[batch->answered];
        Answer answer = answer_blank;
        answer.line = item->line;
        answer.pencil_marks = item->pencil_marks;
        answer.first = item->first;
        answer.several = item->several;
        if (command->reasons)
            deliver_if_slow(job, &last_delivery);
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
