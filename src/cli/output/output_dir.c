#include "cli/output/output_dir.h"

#include <stdlib.h>
#include <string.h>

#include "cli/console.h"

static const char *name_of(const Input *input) {
    return input->path + input->relative;
}

static int compare_ids(const void *a, const void *b) {
    return memcmp(a, b, sizeof(FileId));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(name_of(*(const Input *const *)a), name_of(*(const Input *const *)b));
}

static bool list_attempts(Targets *targets, const char *const *against) {
    Inputs attempts;
    Input input;
    inputs_start(&attempts, against, 1);
    while (*against && inputs_next(&attempts, &input))
        buffer_add_bytes(&targets->ids, &input.info.id, sizeof input.info.id);
    inputs_free(&attempts);
    return !targets->ids.failed;
}

bool targets_plan(Targets *targets, Inputs *inputs, const char *against) {
    FileId *ids = NULL;
    if (list_attempts(targets, &against) &&
        inputs_list(inputs, &targets->inputs, &targets->count)) {
        ids = (void *)buffer_extend(&targets->ids, targets->count * sizeof *ids);
        targets->by_name = calloc(targets->count + 1, sizeof(const Input *));
        targets->claimed = calloc(targets->count + 1, sizeof *targets->claimed);
    }
    if (!ids || !targets->by_name || !targets->claimed) {
        console_say("out of memory");
        return false;
    }
    for (size_t i = 0; i < targets->count; i++) {
        if (targets->inputs[i].kind == INPUT_STANDARD) {
            console_say("--output-dir needs files or directories to read, not standard input");
            return false;
        }
        ids[i] = targets->inputs[i].info.id;
        targets->by_name[i] = &targets->inputs[i];
    }
    qsort(targets->ids.bytes, targets->ids.size / sizeof(FileId), sizeof(FileId), compare_ids);
    qsort(targets->by_name, targets->count, sizeof(const Input *), compare_names);
    return true;
}

void targets_free(Targets *targets) {
    buffer_free(&targets->ids);
    free(targets->by_name);
    free(targets->claimed);
}

const char *targets_name(const Targets *targets, size_t input) {
    return targets->inputs[input].kind == INPUT_FILE ? name_of(&targets->inputs[input]) : "";
}

const char *targets_claim(Targets *targets, size_t input, const char *path) {
    const Input *key = &targets->inputs[input];
    if (key->kind != INPUT_FILE)
        return "a puzzle given as an argument has no file name";
    FileInfo old;
    if (platform_path_info(path, &old) &&
        bsearch(&old.id, targets->ids.bytes, targets->ids.size / sizeof(FileId), sizeof(FileId),
                compare_ids))
        return "that would overwrite an input";

    /* Inputs with the same name are led to the same entry. */
    const Input **entry =
        bsearch(&key, targets->by_name, targets->count, sizeof(const Input *), compare_names);
    bool *claimed = &targets->claimed[entry - targets->by_name];
    if (*claimed)
        return "it holds the result of another input with the same name";
    *claimed = true;
    return NULL;
}
