/* What `coach` shares with `hint` and `explain`. */
#ifndef CLI_COMMANDS_EXPLAIN_H
#define CLI_COMMANDS_EXPLAIN_H

#include "cli/options/option.h"
#include "cli/run/job.h"
#include "explain/game.h"
#include "logic/path.h"

extern const Option explain_no_uniqueness_option;

/* Sets the ladder and the technique from --ladder, --no-uniqueness and the command's own
 * --technique. A technique that the usual ladder lacks brings the other. On wrong usage, says so
 * and returns false. */
bool explain_choose_ladder(const Given *given, const Option *technique, LadderKind usual,
                           Settings *settings, PathRequest *request);

/* The game that the job's current puzzle stands for, which may have wrong entries, and its
 * solution. If it has not just one, sets the record's verdict, reports why and returns false. */
bool explain_find_game(Job *job, const Outcome *outcome, Record *record, Game *game,
                       Grid *solution);

#endif
