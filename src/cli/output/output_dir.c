#include "cli/output/output_dir.h"

#include <stdlib.h>
#include <string.h>

#include "cli/console.h"

struct GuardedFile {
    FileId id;
    const char *refusal; /* NULL in a free entry */
};

static const char *name_of(const Input *input) {
    return input->path + input->relative;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(name_of(*(const Input *const *)a), name_of(*(const Input *const *)b));
}

/* The file's entry, or the free one where it belongs. Files made together have numbers in a run,
 * which the multiplication scatters. */
static GuardedFile *find_guarded(const Targets *targets, FileId id) {
    size_t i = (size_t)(id.number * 0x9E3779B97F4A7C15U >> 32) % targets->guarded_capacity;
    while (targets->guarded[i].refusal && !inputs_same_file(targets->guarded[i].id, id))
        i = (i + 1) % targets->guarded_capacity;
    return &targets->guarded[i];
}

static void guard_inputs(Targets *targets, const Input *inputs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const FileId id = inputs[i].info.id;
        if (inputs_is_unknown(&inputs[i]))
            (void)snprintf(targets->doubt, sizeof targets->doubt,
                           "it may be an input, since not all could be examined: %s",
                           strerror(inputs[i].error));
        if (inputs[i].kind <= INPUT_STANDARD)
            *find_guarded(targets, id) = (GuardedFile){id, "that would overwrite an input"};
    }
}

void targets_guard_result(Targets *targets, FileId id) {
    *find_guarded(targets, id) = (GuardedFile){id, "it holds the result of another input"};
}

/* False if memory is short. */
static bool guard_all_inputs(Targets *targets, const char *against) {
    Inputs attempts;
    const Input *list = NULL;
    size_t count = 0;
    inputs_start(&attempts, &against, 1);
    if (!against || inputs_list(&attempts, &list, &count)) {
        /* At most half full, even with a result for each input. */
        targets->guarded_capacity = 2 * (count + 2 * targets->count) + 1;
        targets->guarded = calloc(targets->guarded_capacity, sizeof *targets->guarded);
    }
    if (targets->guarded) {
        guard_inputs(targets, list, count);
        guard_inputs(targets, targets->inputs, targets->count);
    }
    inputs_free(&attempts);
    return targets->guarded != NULL;
}

bool targets_plan(Targets *targets, Inputs *inputs, const char *against) {
    if (inputs_list(inputs, &targets->inputs, &targets->count) &&
        guard_all_inputs(targets, against)) {
        targets->by_name = calloc(targets->count + 1, sizeof(const Input *));
        targets->claimed = calloc(targets->count + 1, sizeof *targets->claimed);
    }
    if (!targets->by_name || !targets->claimed) {
        console_say("out of memory");
        return false;
    }
    for (size_t i = 0; i < targets->count; i++) {
        if (targets->inputs[i].kind == INPUT_STANDARD) {
            console_say("--output-dir needs files or directories to read, not standard input");
            return false;
        }
        targets->by_name[i] = &targets->inputs[i];
    }
    qsort(targets->by_name, targets->count, sizeof(const Input *), compare_names);
    return true;
}

void targets_free(Targets *targets) {
    free(targets->guarded);
    free(targets->by_name);
    free(targets->claimed);
}

const char *targets_name(const Targets *targets, size_t input) {
    return targets->inputs[input].kind == INPUT_FILE ? name_of(&targets->inputs[input]) : "";
}

const char *targets_claim(Targets *targets, size_t input, const FileInfo *old) {
    const Input *key = &targets->inputs[input];
    if (key->kind != INPUT_FILE)
        return "a puzzle given as an argument has no file name";

    /* Inputs with the same name are led to the same entry. */
    const Input **entry =
        bsearch(&key, targets->by_name, targets->count, sizeof(const Input *), compare_names);
    bool *claimed = &targets->claimed[entry - targets->by_name];
    if (*claimed)
        return "it holds the result of another input with the same name";

    const char *refusal = old->kind == FILE_ABSENT ? NULL : find_guarded(targets, old->id)->refusal;
    if (!refusal && old->kind == FILE_REGULAR && targets->doubt[0] != '\0')
        refusal = targets->doubt;
    *claimed = !refusal;
    return refusal;
}
