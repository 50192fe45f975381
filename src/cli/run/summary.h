/* Tells the user how the run is going and how it went: messages, progress, statistics, status. */
#ifndef CLI_RUN_SUMMARY_H
#define CLI_RUN_SUMMARY_H

#include "cli/options/options.h"
#include "cli/run/batch.h"

typedef struct Report {
    const Options *options;
    Status status;
    uint64_t puzzles, verdicts[VERDICT_COUNT], guesses;
    uint64_t attempts; /* at new puzzles */
    uint64_t puzzle_messages, skipped_files;
    bool input_failed, warned_of_rarity;
    bool shows_progress;
    double start, next_progress;
} Report;

void report_start(Report *report, const Options *options);

/* Counts the item, and returns whether it has a message to be shown. */
bool report_count(Report *report, const Item *item);

void report_message(const Batch *batch, const Item *item);

/* Renews the progress line if it is time to. `solutions` are those of a long count, or 0. */
void report_progress(Report *report, uint64_t solutions);

/* Prints what is due at the end, and returns the exit status. */
Status report_finish(Report *report);

#endif
