/* Where the answers go: standard output, one file, or a file for each input. */
#ifndef CLI_OUTPUT_OUTPUT_H
#define CLI_OUTPUT_OUTPUT_H

#include "cli/input/paths.h"
#include "cli/output/output_dir.h"
#include "cli/output/spool.h"
#include "cli/settings.h"
#include "cli/status.h"

typedef struct Output {
    const Settings *settings;
    const Inputs *inputs;
    File *file; /* NULL while answers are being thrown away */
    Buffer path;
    Spool spool;
    bool is_terminal, written;
    bool failed;             /* a message has said why */
    uint64_t improper_count; /* of the puzzles in books that must be whole */

    /* Of the present file, and the input that it answers. */
    bool replaces_file;
    bool input_failed, input_malformed, input_has_puzzle;

    /* Of the directory. */
    Targets targets;
    uint32_t input;
    bool has_input;
    bool attempts_may_be_shifted; /* by puzzles that could not be read */
} Output;

/* On failure, says why and returns false. */
bool output_open(Output *output, const Settings *settings, Inputs *inputs);

/* Whether the answers to this input go to another file than those before. */
static inline bool output_changes_at(const Output *output, uint32_t input) {
    return output->settings->output_directory && !(output->has_input && output->input == input);
}

/* Ends the present result file, and starts that of `input`. */
void output_change(Output *output, uint32_t input);

/* The answers to this input are not all there. */
void output_note_failed_input(Output *output, uint32_t input);

static inline void output_note_answer(Output *output, Verdict verdict) {
    output->input_failed |= verdict == VERDICT_MISSING;
    output->input_malformed |= verdict == VERDICT_INVALID;
    output->input_has_puzzle |= verdict != VERDICT_INVALID;
}

/* False if it is no use going on. A message has then said why, and nothing is left half written. */
bool output_write(Output *output, const char *bytes, size_t size);

/* Removes a file that is not finished. */
void output_abandon(Output *output);

/* After the last answer: ends the file. One that replaces an input is not put in its place yet,
 * since that depends on the exit status. `is_sound` is false if the input as a whole is not. */
void output_finish(Output *output, bool is_sound);

/* Takes the exit status that the run has so far, and returns the final one. */
Status output_close(Output *output, Status status);

#endif
