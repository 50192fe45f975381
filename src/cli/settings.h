/* What the command line asks for. */
#ifndef CLI_SETTINGS_H
#define CLI_SETTINGS_H

#include "cli/run/extras.h"
#include "cli/run/task.h"
#include "logic/ladders/ladders.h"
#include "solve/kernel.h"
#include "write/book/design.h"
#include "write/format.h"

typedef enum Verbosity { VERBOSITY_NORMAL, VERBOSITY_QUIET, VERBOSITY_ALL } Verbosity;

enum { MOST_THREADS = 128 };

typedef struct Settings {
    Task task;
    void *state; /* the command's own, shared by all threads */

    const char *const *operands;
    size_t operand_count;
    const char *against;                 /* the file of the attempts, or NULL */
    const char *column, *against_column; /* of records; NULL if the form is to be found out */
    bool inputs_hold_attempts;           /* each record has its attempt beside its puzzle */
    bool column_may_be_absent; /* an input that lacks it is read in whatever form it has */
    const char *except;        /* the file of puzzles to leave out, or NULL */
    const Kernel *kernel;
    unsigned threads;
    bool is_full;      /* the ladders go on with nested chains */
    LadderKind ladder; /* of a command that takes --ladder */

    Presentation presentation;
    Extras extras;
    BookDesign book;
    TrueType font;
    Buffer font_file;
    bool is_whole_or_nothing; /* a book: even `generate` keeps nothing of an unfinished one */
    const char *output, *output_directory; /* NULL for standard output */
    bool discards_output;
    bool prefers_records; /* as they were read, to a format that was not asked for */
    Verbosity verbosity;
    bool stats;
} Settings;

static inline bool settings_have_attempts(const Settings *settings) {
    return settings->against || settings->inputs_hold_attempts;
}

static inline bool settings_copy_records(const Settings *settings) {
    return settings->column && settings->prefers_records &&
           !format_is_document(settings->presentation.format);
}

#endif
