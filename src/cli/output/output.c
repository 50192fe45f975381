#include "cli/output/output.h"

#include <errno.h>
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

static bool fail(Output *output, const char *cause) {
    console_say("%s: cannot write: %s", buffer_string(&output->path), cause);
    output->failed = true;
    output_abandon(output);
    return false;
}

static void end_document(Output *output) {
    if (output->file && !spool_finish(&output->spool, output->file))
        (void)fail(output, strerror(errno));
    spool_clear(&output->spool);
}

static void commit(Output *output, bool durable) {
    end_document(output);
    File *file = output->file;
    output->file = NULL;
    if (file && !platform_commit_replacement(file, durable))
        (void)fail(output, strerror(errno));
}

static bool is_among(const char *const *operands, size_t count, FileId id) {
    Inputs inputs;
    Input input;
    bool found = false;
    inputs_start(&inputs, operands, count);
    while (!found && inputs_next(&inputs, &input))
        found = input.kind <= INPUT_STANDARD && inputs_same_file(input.info.id, id);
    inputs_free(&inputs);
    return found;
}

static bool is_among_inputs(const Settings *settings, FileId id) {
    return is_among(settings->operands, settings->operand_count, id) ||
           (settings->against && is_among(&settings->against, 1, id));
}

static bool open_file(Output *output, const char *path) {
    FileInfo old;
    FileInfo standard;
    const bool exists = platform_path_info(path, &old);
    buffer_add(&output->path, path);
    /* Such as /dev/stdout: the answers must follow what else is written there. */
    if (exists && old.is_link && platform_standard_info(STANDARD_OUTPUT, &standard) &&
        inputs_same_file(old.id, standard.id)) {
        output->file = platform_standard(STANDARD_OUTPUT);
        return true;
    }
    output->replaces_file = exists && old.kind == FILE_REGULAR;
    if (output->replaces_file)
        output->replaced = old.id;
    output->file = platform_begin_replacement(path);
    return output->file || fail(output, strerror(errno));
}

/* Makes each directory that the path names before a slash. */
static bool make_directories(Buffer *path) {
    (void)buffer_string(path);
    for (size_t i = 1; i < path->size && !path->failed; i++) {
        if (path->bytes[i] != '/')
            continue;
        path->bytes[i] = '\0';
        const bool made = platform_make_directory(path->bytes);
        path->bytes[i] = '/';
        if (!made)
            return false;
    }
    return !path->failed;
}

static void set_path_in_directory(Output *output, const char *name) {
    const char *directory = output->settings->output_directory;
    output->path.size = 0;
    buffer_format(&output->path, "%s%s%s", directory,
                  directory[strlen(directory) - 1] == '/' ? "" : "/", name);
}

static bool open_directory(Output *output, Inputs *inputs) {
    set_path_in_directory(output, "");
    if (!targets_plan(&output->targets, inputs, output->settings->against))
        return false;
    return make_directories(&output->path) || fail(output, strerror(errno));
}

bool output_open(Output *output, const Settings *settings, Inputs *inputs) {
    *output = (Output){.settings = settings, .spool.how = &settings->presentation};
    if (settings->output_directory)
        return open_directory(output, inputs);
    if (settings->output)
        return open_file(output, settings->output);
    buffer_add(&output->path, "standard output");
    output->file = platform_standard(STANDARD_OUTPUT);
    output->is_terminal = platform_is_terminal(STANDARD_OUTPUT);
    return true;
}

void output_change(Output *output, uint32_t input) {
    commit(output, false); /* waiting for the disk would take longer than the work, file by file */
    output->input = input;
    output->has_input = true;
    set_path_in_directory(output, targets_name(&output->targets, input));
    const char *path = buffer_string(&output->path);
    const char *refusal = targets_claim(&output->targets, input, path);
    if (refusal) {
        (void)fail(output, refusal);
        return;
    }
    output->file = platform_begin_replacement(path);
    if (!output->file && platform_means_missing(errno) && make_directories(&output->path))
        output->file = platform_begin_replacement(path);
    if (!output->file)
        (void)fail(output, strerror(errno));
}

void output_note_failed_input(Output *output, uint32_t input) {
    output->input_failed = true;
    if (output->settings->output_directory && !output_changes_at(output, input))
        output_abandon(output);
}

bool output_write(Output *output, const char *bytes, size_t size) {
    if (size == 0 || !output->file)
        return true;
    if (output->is_terminal)
        console_erase_progress();
    output->written = true;
    return spool_add(&output->spool, output->file, bytes, size) || fail(output, strerror(errno)) ||
           output->settings->output_directory;
}

/* Why the old file is worth more than the new one, or NULL. */
static const char *reason_to_keep_old_file(const Output *output) {
    if (output->replaces_file && output->input_failed)
        return "not all input could be read";
    if (output->replaces_file && !output->input_has_puzzle)
        return platform_interrupted() ? "no puzzle was found before the interruption"
                                      : "no puzzle could be read";
    if (output->replaces_file && output->input_malformed &&
        is_among_inputs(output->settings, output->replaced))
        return "its malformed puzzles would be lost";
    return NULL;
}

bool output_close(Output *output) {
    const char *reason = output->file ? reason_to_keep_old_file(output) : NULL;
    if (reason)
        console_say("%s: left as it was: %s", buffer_string(&output->path), reason);
    if (is_standard(output)) {
        end_document(output);
        /* A network file system may report a full disk only now. */
        if (output->file && output->written && !platform_close(output->file))
            (void)fail(output, strerror(errno));
    } else if (reason || !output->written) {
        output_abandon(output);
    } else {
        commit(output, !output->settings->output_directory);
    }
    buffer_free(&output->path);
    targets_free(&output->targets);
    return !output->failed;
}
