#include "cli/output/output.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "cli/console.h"

static bool is_standard(const Output *output) {
    return output->file == platform_standard(STANDARD_OUTPUT);
}

void output_abandon(Output *output) {
    if (output->file && !is_standard(output))
        platform_abandon_replacement(output->file);
    output->file = NULL;
    spool_clear(&output->spool);
}

/* The path is missing only if there was no memory for it. */
static const char *name_of(Output *output) {
    const Settings *settings = output->settings;
    if (settings->output_directory)
        return output->path.failed ? settings->output_directory : buffer_string(&output->path);
    return settings->output ? settings->output : "standard output";
}

static bool fail(Output *output, const char *cause) {
    if (*output->spool.document.refusal != '\0')
        console_say("%s: cannot write: %s", name_of(output), output->spool.document.refusal);
    else if (output->spool.held_failed)
        console_say("%s: cannot use a temporary file in %s: %s", name_of(output),
                    spool_directory() ? spool_directory() : "the usual directory", cause);
    else
        console_say("%s: cannot write: %s", name_of(output), cause);
    output->failed = true;
    output_abandon(output);
    return false;
}

static void keep_old_file(Output *output, const char *reason) {
    console_say("%s: %s: %s", name_of(output),
                output->replaces_file ? "left as it was" : "not written", reason);
    output_abandon(output);
}

/* Writes the end of the file, or abandons it if the old one is worth more. */
static void end_file(Output *output) {
    if (!output->file)
        return;
    const bool is_book = output->settings->is_whole_or_nothing;
    const bool needs_all = output->replaces_file || (is_book && output->written);
    if (needs_all && output->input_failed)
        keep_old_file(output, "not all input could be read");
    else if (needs_all && !output->input_has_puzzle)
        keep_old_file(output, platform_interrupted() ? "no puzzle was found before the interruption"
                                                     : "no puzzle could be read");
    else if (output->settings->presentation.format->is_binary && output->inputs->has_replaced)
        (void)fail(output, "that would overwrite an input, and a PDF cannot be read back");
    else if (is_book && output->replaces_file && output->input_malformed)
        keep_old_file(output, "some puzzle is malformed");
    else if (is_book && !output->written && output->input_has_puzzle)
        keep_old_file(output, "no puzzle is left for a book");
    else if (!output->written && !output->input_has_puzzle)
        output_abandon(output);
    else if (!spool_finish(&output->spool, output->file))
        (void)fail(output, strerror(errno));
    output->improper_count += is_book ? output->spool.document.improper_count : 0;
    spool_clear(&output->spool);
}

static void commit(Output *output) {
    File *file = output->file;
    if (!file)
        return;
    const bool is_result = output->settings->output_directory && platform_is_replacement(file);
    FileInfo result;
    if (is_result && !platform_file_info(file, &result)) {
        (void)fail(output, strerror(errno));
        return;
    }
    output->file = NULL;
    /* File by file, waiting for the disk would take longer than the work. Standard output is closed
     * too, since a network file system may report a full disk only then. */
    if (!platform_commit_replacement(file, !is_result))
        (void)fail(output, strerror(errno));
    else if (is_result)
        targets_guard_result(&output->targets, result.id);
}

static bool begin_file(Output *output, const char *path, const FileInfo *old) {
    output->file = platform_begin_replacement(path);
    output->replaces_file =
        output->file && platform_is_replacement(output->file) && old->kind == FILE_REGULAR;
    return output->file != NULL;
}

/* Why the attempts, or the puzzles of --except, forbid writing to that file; or NULL. */
static const char *guard_attempts(const Settings *settings, const FileInfo *old) {
    if (!(settings_have_attempts(settings) || settings->except) || old->kind != FILE_REGULAR)
        return NULL;
    const char *refusal = NULL;
    Inputs attempts;
    Input input;
    if (settings->inputs_hold_attempts)
        inputs_start(&attempts, settings->operands, settings->operand_count);
    else
        inputs_start(&attempts, settings->except ? &settings->except : &settings->against, 1);
    while (!refusal && inputs_next(&attempts, &input))
        if (inputs_is_unknown(&input)) {
            console_say("%s: %s", input.path, strerror(input.error));
            refusal = settings->except
                          ? "it may be read by --except, since not all could be examined"
                          : "it may hold attempts, since not all could be examined";
        } else if (inputs_is_file(&input, old)) {
            refusal = settings->except ? "that would overwrite the puzzles of --except"
                                       : "that would overwrite the attempts";
        }
    inputs_free(&attempts);
    return refusal;
}

static bool open_file(Output *output, Inputs *inputs) {
    const char *path = output->settings->output;
    FileInfo old;
    if (!platform_output_info(path, &old))
        return fail(output, strerror(errno));
    const char *refusal = guard_attempts(output->settings, &old);
    if (refusal || !begin_file(output, path, &old))
        return fail(output, refusal ? refusal : strerror(errno));
    if (output->replaces_file)
        inputs->replaced = old;
    return true;
}

/* Makes each directory that the path names before a slash. */
static bool make_directories(Buffer *path) {
    for (size_t i = 1; i < path->size; i++) {
        if (path->bytes[i] != '/')
            continue;
        path->bytes[i] = '\0';
        const bool made = platform_make_directory(path->bytes);
        path->bytes[i] = '/';
        if (!made)
            return false;
    }
    return true;
}

static bool set_path_in_directory(Output *output, const char *name) {
    const char *directory = output->settings->output_directory;
    output->path.size = 0;
    output->path.failed = false;
    buffer_format(&output->path, "%s%s%s", directory,
                  directory[strlen(directory) - 1] == '/' ? "" : "/", name);
    return !output->path.failed || fail(output, strerror(ENOMEM));
}

static bool open_directory(Output *output, Inputs *inputs) {
    const Settings *settings = output->settings;
    return targets_plan(&output->targets, inputs,
                        settings->except ? settings->except : settings->against) &&
           set_path_in_directory(output, "") &&
           (make_directories(&output->path) || fail(output, strerror(errno)));
}

bool output_open(Output *output, const Settings *settings, Inputs *inputs) {
    *output =
        (Output){.settings = settings, .inputs = inputs, .spool.how = &settings->presentation};
    if (settings->discards_output) {
        inputs->written.kind = FILE_ABSENT;
        return true;
    }
    if (settings->output_directory)
        return open_directory(output, inputs);
    if (!settings->output) {
        output->file = platform_standard(STANDARD_OUTPUT);
        output->is_terminal = platform_is_terminal(STANDARD_OUTPUT);
    } else if (!open_file(output, inputs)) {
        return false;
    }
    if (settings->presentation.format->is_binary && platform_file_is_terminal(output->file))
        return fail(output, "it is a terminal; name a file with -o");
    return platform_file_info(output->file, &inputs->written) || fail(output, strerror(errno));
}

/* Returns why the result cannot be written, or NULL. */
static const char *begin_result(Output *output) {
    const char *path = buffer_string(&output->path);
    FileInfo old;
    if (!platform_output_info(path, &old))
        return strerror(errno);
    const char *refusal = targets_claim(&output->targets, output->input, &old);
    if (refusal || begin_file(output, path, &old))
        return refusal;
    const bool is_begun = platform_means_missing(errno) && make_directories(&output->path) &&
                          begin_file(output, path, &old);
    return is_begun ? NULL : strerror(errno);
}

void output_change(Output *output, uint32_t input) {
    end_file(output);
    commit(output);
    output->input = input;
    output->has_input = true;
    output->input_failed = output->attempts_may_be_shifted;
    output->input_malformed = output->input_has_puzzle = false;
    if (!set_path_in_directory(output, targets_name(&output->targets, input)))
        return;
    const char *cause = begin_result(output);
    if (cause)
        (void)fail(output, cause);
}

void output_note_failed_input(Output *output, uint32_t input) {
    output->attempts_may_be_shifted = output->settings->against != NULL;
    if (!output->settings->output_directory)
        output->input_failed = true;
    else if (!output_changes_at(output, input))
        output_abandon(output);
}

bool output_write(Output *output, const char *bytes, size_t size) {
    if (size == 0 || !output->file)
        return true;
    if (output->is_terminal)
        console_erase_progress();
    output->written = true;
    /* The empty line that parts two grids has no use if the puzzles before gave no output. */
    if (!output->spool.has_begun && *bytes == '\n' && !settings_copy_records(output->settings)) {
        bytes++;
        size--;
    }
    return spool_add(&output->spool, output->file, bytes, size) || fail(output, strerror(errno)) ||
           output->settings->output_directory;
}

void output_finish(Output *output, bool is_sound) {
    output->input_failed |= !is_sound && !output->settings->output_directory;
    end_file(output);
    if (!output->inputs->has_replaced)
        commit(output);
}

Status output_close(Output *output, Status status) {
    /* A command such as convert does not judge puzzles, but a book must not hide a bad one. */
    if (output->improper_count > 0 && status == STATUS_ANSWERED) {
        if (output->settings->verbosity != VERBOSITY_QUIET)
            console_say("%" PRIu64 " puzzle%s without exactly one solution; see the captions, or "
                        "'sudoku check'",
                        output->improper_count, console_plural(output->improper_count));
        status = STATUS_UNANSWERED;
    }
    if (output->file && status != STATUS_ANSWERED)
        keep_old_file(output, output->input_malformed
                                  ? "its malformed puzzles would be lost"
                                  : "an input is replaced only if the exit status is 0");
    commit(output);
    buffer_free(&output->path);
    targets_free(&output->targets);
    return output->failed ? STATUS_ERROR : status;
}
