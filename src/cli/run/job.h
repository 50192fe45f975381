/* One thread's batch and solver, and what a command can do with them. */
#ifndef CLI_RUN_JOB_H
#define CLI_RUN_JOB_H

#include "cli/run/in_order.h"
#include "logic/ladder.h"
#include "solve/solver.h"

/* Batches shrink when they take longer than this, so that threads share slow puzzles evenly. */
#define LONGEST_BATCH_SECONDS 0.1

typedef struct Job {
    const Options *options;
    Delivery *delivery;
    Solver solver;
    Monitor *monitor;     /* for a crew that it may call */
    Workspace *workspace; /* if the command or the format needs one */
    Digger *digger;       /* likewise */
    Buffer text;          /* for a command to build an answer in */
    bool has_guessed;     /* in some batch so far */
    Batch *batch;
} Job;

/* NULL if memory is short. */
Job *job_create(const Options *options, Delivery *delivery);
void job_destroy(Job *job);

/* Has the command answer the batch, and delivers it. Returns the seconds spent on the answers. */
double job_run(Job *job);

static inline Item *job_item(const Job *job) {
    return &job->batch->items[job->batch->answered];
}

/* For a command's `prepare`: sets the outcomes of all puzzles of the batch. */
void job_solve(Job *job, uint64_t limit);

/* For a command's `answer`: an answer to the current puzzle, which may have any number; */
void job_write(Job *job, Answer *answer);
void job_write_facts(Job *job, Answer *answer, const Fact *facts);
/* its exit status; */
void job_set_status(Job *job, Status status);
/* its one message, with the exit status that it calls for; */
void job_report(Job *job, Status status, const char *format, ...) PRINTF_LIKE(3);
/* and how many of its solutions have been found so far. */
void job_show_solutions(Job *job, uint64_t solutions);

#endif
