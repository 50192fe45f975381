#include "cli/commands/command.h"

#include <string.h>

#include "board/names.h"
#include "board/rules.h"
#include "cli/console.h"
#include "cli/options/suggest.h"
#include "cli/platform/platform.h"

static const Command *const commands[] = {&command_solve, &command_count,    &command_convert,
                                          &command_check, &command_hint,     &command_explain,
                                          &command_rate,  &command_generate, &command_minimize};

bool command_choose(const char *word, const Command **command) {
    Nearest nearest = spelling_start(word, strlen(word));
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        if (strcmp(word, commands[i]->name) == 0) {
            *command = commands[i];
            return true;
        }
        spelling_consider(&nearest, commands[i]->name);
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

bool command_report_clash(Job *job, Answer *answer, Status status) {
    Grid givens;
    Clash clash;
    board_to_grid(answer->puzzle, &givens);
    if (!rules_find_clash(&givens, &clash))
        return false;
    job_report(job, status, "unsolvable: %d is twice in %s %u (%s and %s)", clash.digit,
               clash.unit_name, clash.unit_number, names_cell(clash.first).text,
               names_cell(clash.second).text);
    answer->trouble = cells_in_either(cells_only(clash.first), cells_only(clash.second));
    return true;
}

void command_prove_all(Job *job) {
    job_solve(job, LIMIT_PROOF);
}

void command_judge(Job *job, const Outcome *outcome, Answer *answer) {
    answer->verdict = command_verdict(outcome, LIMIT_PROOF);
    if (answer->verdict == VERDICT_MULTIPLE)
        job_report(job, STATUS_UNANSWERED, "multiple solutions");
    else if (answer->verdict == VERDICT_UNSOLVABLE &&
             !command_report_clash(job, answer, STATUS_UNANSWERED))
        job_report(job, STATUS_UNANSWERED,
                   "unsolvable: no two givens clash, but the grid cannot be completed");
}

bool command_require_unique(Job *job, const Outcome *outcome, Answer *answer) {
    command_judge(job, outcome, answer);
    if (answer->verdict != VERDICT_UNIQUE)
        job_write(job, answer);
    return answer->verdict == VERDICT_UNIQUE;
}

const Board *command_require_attempt(Job *job, Answer *answer) {
    const Item *item = job_item(job);
    if (item->attempt == ATTEMPT_READ)
        return &job->batch->attempts[answer->puzzle - job->batch->puzzles];
    answer->verdict = item->attempt == ATTEMPT_MISSING ? VERDICT_MISSING : VERDICT_INVALID;
    answer->error =
        item->attempt == ATTEMPT_MISSING ? NULL : batch_string(job->batch, item->message);
    job_write(job, answer);
    return NULL;
}
