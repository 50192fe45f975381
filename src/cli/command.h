/* A command answers the puzzles of a batch. Reading, order and output are the pipeline's job. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/job.h"

struct Command {
    const char *name;
    const char *help; /* its examples and its own options */
    Subject subject;
    /* Works on all puzzles of the batch at once, so that they fill the lanes. May be NULL. */
    void (*prepare)(Job *job);
    /* Then answers each, in order, with job_write. `answer` has the puzzle and its source. */
    void (*answer)(Job *job, const Outcome *outcome, Answer *answer);
};

extern const Command command_solve, command_count, command_convert;

/* Looks at the first operand. If it names a command, sets that in `options`. If it is meant as a
 * command but is none, says so and returns false. */
bool command_choose(const char *word, Options *options);

/* The verdict of a search that stopped at `limit`. */
Verdict command_verdict(const Outcome *outcome, uint64_t limit);

/* If two givens clash, reports them and returns true. */
bool command_report_clash(Job *job, const Board *puzzle, Status status, Clash *clash);

#endif
