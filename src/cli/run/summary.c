#include "cli/run/summary.h"

#include <inttypes.h>

#include "cli/console.h"
#include "cli/platform/platform.h"

enum { MESSAGES_SHOWN = 10 };

#define PROGRESS_AFTER_SECONDS 1.0
#define RARE_AFTER_SECONDS 10.0
#define PROGRESS_EVERY_SECONDS 0.1

void report_start(Report *report, const Options *options) {
    const double now = platform_seconds();
    *report = (Report){
        .options = options,
        .shows_progress =
            options->verbosity != VERBOSITY_QUIET && platform_is_terminal(STANDARD_ERROR),
        .start = now,
        .next_progress = now + PROGRESS_AFTER_SECONDS,
    };
}

bool report_count(Report *report, const Item *item) {
    if (batch_has_answer(item)) {
        report->puzzles++;
        report->verdicts[item->verdict]++;
    }
    if (item->status > report->status)
        report->status = item->status;
    if (item->message == 0)
        return false;
    if (item->kind == ITEM_INPUT_FAILED) {
        report->input_failed = true;
        return true;
    }
    uint64_t *count = batch_has_answer(item) ? &report->puzzle_messages : &report->skipped_files;
    ++*count;
    return report->options->verbosity == VERBOSITY_ALL ||
           (report->options->verbosity == VERBOSITY_NORMAL && *count <= MESSAGES_SHOWN);
}

void report_message(const Batch *batch, const Item *item) {
    const char *source = batch_string(batch, item->source);
    const char *message = batch_string(batch, item->message);
    if (item->line > 0)
        console_say("%s:%" PRIu64 ": %s", source, item->line, message);
    else
        console_say("%s: %s%s", source, item->kind == ITEM_INPUT_SKIPPED ? "skipped: " : "",
                    message);
}

/* Also where there is no progress line, since the run may never end. */
static void warn_of_rarity(Report *report) {
    if (report->attempts == 0 || report->puzzles > 0 || report->warned_of_rarity ||
        report->options->verbosity == VERBOSITY_QUIET ||
        platform_seconds() < report->start + RARE_AFTER_SECONDS)
        return;
    console_say("none in %" PRIu64
                " attempts: such puzzles are very rare, or do not exist; still trying",
                report->attempts);
    report->warned_of_rarity = true;
}

void report_progress(Report *report, uint64_t solutions) {
    warn_of_rarity(report);
    const double now = report->shows_progress ? platform_seconds() : 0;
    if (!report->shows_progress || now < report->next_progress)
        return;
    report->next_progress = now + PROGRESS_EVERY_SECONDS;
    const double seconds = now - report->start;
    if (report->attempts > 0)
        console_show_progress("sudoku: %" PRIu64 " of %" PRIu64 " found in %" PRIu64
                              " attempts, %.0f s",
                              report->puzzles, report->options->wanted, report->attempts, seconds);
    else if (solutions > 0)
        console_show_progress("sudoku: %" PRIu64 " puzzle%s done, %" PRIu64
                              " solutions of the next, %.0f s",
                              report->puzzles, console_plural(report->puzzles), solutions, seconds);
    else
        console_show_progress("sudoku: %" PRIu64 " puzzle%s done, %.0f a second, %.0f s",
                              report->puzzles, console_plural(report->puzzles),
                              (double)report->puzzles / seconds, seconds);
}

static void say_hidden(const Report *report, uint64_t count, const char *noun, const char *rest) {
    if (report->options->verbosity == VERBOSITY_NORMAL && count > MESSAGES_SHOWN)
        console_say("%" PRIu64 " more %s%s %s; -v shows all", count - MESSAGES_SHOWN, noun,
                    console_plural(count - MESSAGES_SHOWN), rest);
}

static void say_statistics(const Report *report) {
    const double seconds = platform_seconds() - report->start;
    Buffer verdicts = {0};
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (report->verdicts[verdict] > 0)
            buffer_format(&verdicts, "%s%" PRIu64 " %s", verdicts.size == 0 ? ": " : ", ",
                          report->verdicts[verdict], answer_verdict_names[verdict]);
    console_say("%" PRIu64 " puzzle%s%s", report->puzzles, console_plural(report->puzzles),
                buffer_string(&verdicts));
    const double speed = seconds > 0 ? (double)report->puzzles / seconds : 0;
    if (report->attempts > 0)
        console_say("seed %" PRIu64 ", %" PRIu64 " attempt%s, %.3f s, %.0f puzzles a second",
                    report->options->request.seed, report->attempts,
                    console_plural(report->attempts), seconds, speed);
    else
        console_say("%" PRIu64 " guess%s, %.3f s, %.0f puzzles a second", report->guesses,
                    report->guesses == 1 ? "" : "es", seconds, speed);
    buffer_free(&verdicts);
}

Status report_finish(Report *report) {
    console_erase_progress();
    say_hidden(report, report->skipped_files, "file", "skipped");
    say_hidden(report, report->puzzle_messages, "message", "not shown");
    if (report->puzzles == 0 && !report->input_failed && !platform_interrupted()) {
        console_say("no puzzle found");
        report->status = STATUS_ERROR;
    }
    if (report->options->stats)
        say_statistics(report);
    return report->status;
}
