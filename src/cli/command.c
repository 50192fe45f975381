#include "cli/command.h"

#include <string.h>

#include "cli/console.h"
#include "cli/platform/platform.h"
#include "cli/spelling.h"

static const Command *const commands[] = {&command_solve, &command_count, &command_convert};

/* Never taken for file names, so that no script changes its meaning when they become commands. */
static const char *const reserved_names[] = {"check", "hint",     "explain",
                                             "rate",  "generate", "minimize"};

bool command_choose(const char *word, Options *options) {
    Nearest nearest = spelling_start(word, strlen(word));
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        if (strcmp(word, commands[i]->name) == 0) {
            options->command = commands[i];
            options->command_named = true;
            return true;
        }
        spelling_consider(&nearest, commands[i]->name);
    }
    for (size_t i = 0; i < sizeof reserved_names / sizeof reserved_names[0]; i++)
        if (strcmp(word, reserved_names[i]) == 0) {
            console_say("this version has no command '%s'; for a file of that name, write ./%s",
                        word, word);
            return false;
        }

    FileInfo info;
    const char *meant = strcmp(word, "help") == 0 ? "--help" : nearest.name;
    if (!meant || platform_path_info(word, &info))
        return true;
    console_say("no command or file '%s'; did you mean '%s'?", word, meant);
    return false;
}

Verdict command_verdict(const Outcome *outcome, uint64_t limit) {
    if (outcome->solutions == 0)
        return VERDICT_UNSOLVABLE;
    if (outcome->solutions > 1)
        return VERDICT_MULTIPLE;
    return limit == LIMIT_FIRST ? VERDICT_SOLVED : VERDICT_UNIQUE;
}

bool command_report_clash(Job *job, const Board *puzzle, Status status, Clash *clash) {
    Grid givens;
    board_to_grid(puzzle, &givens);
    if (!rules_find_clash(&givens, clash))
        return false;
    job_report(job, status, "unsolvable: %d is twice in %s %u (r%uc%u and r%uc%u)", clash->digit,
               clash->unit_name, clash->unit_number, clash->first / SIDE + 1,
               clash->first % SIDE + 1, clash->second / SIDE + 1, clash->second % SIDE + 1);
    return true;
}
