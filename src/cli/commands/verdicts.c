#include "cli/commands/verdicts.h"

#include "board/names.h"
#include "board/rules.h"

Verdict verdicts_of_search(uint64_t solutions, uint64_t limit) {
    if (solutions == 0)
        return VERDICT_UNSOLVABLE;
    return limit == LIMIT_FIRST ? VERDICT_SOLVED
           : solutions > 1      ? VERDICT_MULTIPLE
                                : VERDICT_UNIQUE;
}

bool verdicts_report_clash(Job *job, Record *record, Status status) {
    Grid givens;
    Clash clash;
    board_to_grid(record->puzzle, &givens);
    if (!rules_find_clash(&givens, &clash))
        return false;
    job_report(job, status, "unsolvable: %d is twice in %s %u (%s and %s)", clash.digit,
               clash.unit_name, clash.unit_number, names_cell(clash.first).text,
               names_cell(clash.second).text);
    record->trouble = cells_in_either(cells_only(clash.first), cells_only(clash.second));
    return true;
}

void verdicts_judge(Job *job, const Outcome *outcome, Record *record) {
    record->verdict = verdicts_of_search(outcome->solutions, LIMIT_PROOF);
    if (record->verdict == VERDICT_MULTIPLE)
        job_report(job, STATUS_UNANSWERED, "multiple solutions");
    else if (record->verdict == VERDICT_UNSOLVABLE &&
             !verdicts_report_clash(job, record, STATUS_UNANSWERED))
        job_report(job, STATUS_UNANSWERED,
                   "unsolvable: no two givens clash, but the grid cannot be completed");
}

bool verdicts_require_unique(Job *job, const Outcome *outcome, Record *record) {
    verdicts_judge(job, outcome, record);
    if (record->verdict != VERDICT_UNIQUE)
        job_write(job, record, NULL);
    return record->verdict == VERDICT_UNIQUE;
}

void verdicts_refuse(Job *job, Record *record, const char *cause) {
    job_report(job, STATUS_ERROR, "%s", cause);
    record->verdict = VERDICT_INVALID;
    record->puzzle = NULL;
    record->extras = NULL;
    record->error = cause;
}

const Board *verdicts_require_attempt(Job *job, Record *record, const Fact *facts) {
    const Item *item = job_item(job);
    if (item->attempt == ATTEMPT_READ)
        return &job->batch->attempts[record->puzzle - job->batch->puzzles];
    record->verdict = item->attempt == ATTEMPT_MISSING ? VERDICT_MISSING : VERDICT_INVALID;
    record->error =
        item->attempt == ATTEMPT_MISSING ? NULL : batch_string(job->batch, item->message);
    job_write(job, record, facts);
    return NULL;
}
