/* A command answers the puzzles of a batch. Reading, order and output are the pipeline's job. */
#ifndef CLI_COMMANDS_COMMAND_H
#define CLI_COMMANDS_COMMAND_H

#include "cli/run/job.h"

struct Command {
    const char *name;
    const char *help; /* its examples and its own options */
    Subject subject;
    const char *const *fact_names;
    const char *const *csv_fact_names; /* if they differ */
    bool reasons;                      /* it climbs the ladder of techniques, which is slow */
    bool digs;                         /* it takes givens out */
    /* Works on all puzzles of the batch at once, so that they fill the lanes. May be NULL. */
    void (*prepare)(Job *job);
    /* Then answers each, in order, with job_write. `answer` has the puzzle and its source. */
    void (*answer)(Job *job, const Outcome *outcome, Answer *answer);
};

extern const Command command_solve, command_count, command_convert, command_check, command_grade,
    command_hint, command_explain, command_rate, command_generate, command_minimize;

/* Looks at the first operand. If it names a command, sets `command`. If it is meant as a
 * command but is none, says so and returns false. */
bool command_choose(const char *word, const Command **command);

/* The verdict of a search that stopped at `limit`. */
Verdict command_verdict(const Outcome *outcome, uint64_t limit);

/* If two givens clash, reports them, makes them the answer's trouble, and returns true. */
bool command_report_clash(Job *job, Answer *answer, Status status);

/* A `prepare` that looks for two solutions of each puzzle. */
void command_prove_all(Job *job);

/* Sets the verdict of that search, and reports any but `unique`. */
void command_judge(Job *job, const Outcome *outcome, Answer *answer);

/* The same, but any other verdict is the whole answer: it is written, and false returned. */
bool command_require_unique(Job *job, const Outcome *outcome, Answer *answer);

/* The attempt at the current puzzle. If there is none, writes that answer and returns NULL. */
const Board *command_require_attempt(Job *job, Answer *answer);

#endif
