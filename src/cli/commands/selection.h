/* What filter and dedupe share: they write some of their inputs as these came, and drop the rest.
 */
#ifndef CLI_COMMANDS_SELECTION_H
#define CLI_COMMANDS_SELECTION_H

#include "cli/options/option.h"
#include "cli/run/job.h"

/* Completes the task, and decides whether records are copied. */
void selection_configure(const Given *given, Settings *settings);

/* Answers the current item, whose record has its verdict. */
void selection_answer(Job *job, Record *record, bool is_kept);

#endif
