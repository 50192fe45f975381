/* One thread's batch and solver, and what a command can do with them. */
#ifndef CLI_RUN_JOB_H
#define CLI_RUN_JOB_H

#include "cli/run/delivery.h"
#include "logic/ladder.h"
#include "solve/solver.h"

/* Batches shrink when they take longer than this, so that threads share slow puzzles evenly. */
#define LONGEST_BATCH_SECONDS 0.1

typedef struct Job {
    const Settings *settings;
    Delivery *delivery;
    Solver solver;
    Monitor *monitor;     /* for threads that a command may start */
    Borrowed borrowed;    /* under --full */
    Workspace *workspace; /* if the task or an extra needs one */
    void *scratch;        /* the task's */
    bool has_guessed;     /* in some batch so far */
    Batch *batch;
    ExtraFacts extras; /* of the current puzzle */
} Job;

/* NULL if memory is short. A job that is never run, and not under --full, needs no delivery. */
Job *job_create(const Settings *settings, Delivery *delivery);
void job_destroy(Job *job);

/* Runs the task on the batch, and delivers it. Returns the seconds spent on the answers. */
double job_run(Job *job);

static inline Item *job_item(const Job *job) {
    return &job->batch->items[job->batch->answered];
}

/* For a task's `prepare`: sets the outcomes of all puzzles of the batch. They may count past a
 * limit of one, if an extra needs to know more. */
void job_solve(Job *job, uint64_t limit);

/* A `prepare` that looks for two solutions of each puzzle. */
void job_prove(Job *job);

/* Sets the extra facts of the record's puzzle. A task's `answer` needs this only if it writes other
 * puzzles than the one that it is given. */
static inline void job_find_extras(Job *job, Record *record, const Outcome *outcome) {
    if (job->settings->extras.count == 0)
        return;
    extras_find(&job->settings->extras, job->workspace, record, outcome, &job->extras);
    record->extras = job->extras.facts;
}

/* For a task's `answer`: a record of the current puzzle, which may have any number; */
void job_write(Job *job, Record *record, const Fact *facts);
/* its exit status; */
void job_set_status(Job *job, Status status);
/* its one message, with the exit status that it calls for; */
void job_report(Job *job, Status status, const char *format, ...) PRINTF_LIKE(3);
/* and how many of its solutions have been found so far. */
void job_show_solutions(Job *job, uint64_t solutions);

#endif
