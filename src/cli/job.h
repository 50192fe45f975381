/* One thread's batch and solver, and what a command can do with them. */
#ifndef CLI_JOB_H
#define CLI_JOB_H

#include "cli/delivery.h"
#include "solve/solver.h"

typedef struct Job {
    const Options *options;
    Delivery *delivery;
    Solver solver;
    Monitor *monitor; /* for a crew that it may call */
    Batch *batch;
} Job;

/* NULL if memory is short. */
Job *job_create(const Options *options, Delivery *delivery);
void job_destroy(Job *job);

/* Has the command answer the batch, and delivers it. Returns the seconds spent on the answers. */
double job_run(Job *job);

/* For a command's `prepare`: sets the outcomes of all puzzles of the batch. */
void job_solve(Job *job, uint64_t limit);

/* For a command's `answer`: an answer to the current puzzle, which may have any number; */
void job_write(Job *job, Answer *answer);
/* its one message, with the exit status that it calls for; */
void job_report(Job *job, Status status, const char *format, ...) PRINTF_LIKE(3);
/* and how many of its solutions have been found so far. */
void job_show_solutions(Job *job, uint64_t solutions);

#endif
