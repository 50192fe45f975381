#include "cli/input/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct Directory {
    Directory *parent;
    size_t path_size; /* with the slash */
    Buffer names;     /* each with its NUL */
    const char **sorted;
    size_t count, next;
};

void inputs_start(Inputs *inputs, const char *const *operands, size_t operand_count) {
    static const char *const standard_input[] = {"-"};
    *inputs = (Inputs){.operands = operand_count > 0 ? operands : standard_input,
                       .operand_count = operand_count > 0 ? operand_count : 1};
    /* If this fails, output_open refuses to write there. */
    (void)platform_file_info(platform_standard(STANDARD_OUTPUT), &inputs->written);
}

static void leave_directory(Inputs *inputs) {
    Directory *directory = inputs->directory;
    inputs->directory = directory->parent;
    buffer_free(&directory->names);
    free(directory->sorted);
    free(directory);
}

void inputs_free(Inputs *inputs) {
    while (inputs->directory)
        leave_directory(inputs);
    buffer_free(&inputs->path);
    buffer_free(&inputs->list);
    buffer_free(&inputs->list_paths);
}

static void add_name(void *context, const char *name) {
    Directory *directory = context;
    if (name[0] == '.')
        return;
    buffer_add_bytes(&directory->names, name, strlen(name) + 1);
    directory->count++;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool sort_names(Directory *directory) {
    directory->sorted = calloc(directory->count + 1, sizeof *directory->sorted);
    if (!directory->sorted || directory->names.failed)
        return false;
    const char *name = directory->names.bytes;
    for (size_t i = 0; i < directory->count; i++, name += strlen(name) + 1)
        directory->sorted[i] = name;
    qsort(directory->sorted, directory->count, sizeof *directory->sorted, compare_names);
    return true;
}

/* Returns the error, or 0. */
static int enter_directory(Inputs *inputs) {
    Directory *directory = calloc(1, sizeof *directory);
    if (!directory)
        return ENOMEM;
    directory->parent = inputs->directory;
    inputs->directory = directory;
    const bool is_listed =
        platform_list_directory(buffer_string(&inputs->path), add_name, directory);
    const int error = !is_listed ? errno : !sort_names(directory) ? ENOMEM : 0;
    if (error != 0) {
        leave_directory(inputs);
        return error;
    }
    if (inputs->path.bytes[inputs->path.size - 1] != '/')
        buffer_add_char(&inputs->path, '/');
    directory->path_size = inputs->path.size;
    if (!directory->parent)
        inputs->relative = directory->path_size;
    return 0;
}

/* Sets the path to the next operand or the next name in a directory. */
static bool step(Inputs *inputs) {
    while (inputs->directory && inputs->directory->next == inputs->directory->count)
        leave_directory(inputs);
    Directory *directory = inputs->directory;
    if (directory) {
        inputs->path.size = directory->path_size;
        buffer_add(&inputs->path, directory->sorted[directory->next++]);
        return true;
    }
    if (inputs->next_operand == inputs->operand_count)
        return false;
    const char *operand = inputs->operands[inputs->next_operand++];
    const char *slash = strrchr(operand, '/');
    inputs->relative = slash ? (size_t)(slash - operand) + 1 : 0;
    inputs->path.size = 0;
    buffer_add(&inputs->path, operand);
    return true;
}

/* With no memory for the path, the rest of its operand fails as one input. */
static void give_up_operand(Inputs *inputs, Input *input) {
    while (inputs->directory)
        leave_directory(inputs);
    buffer_free(&inputs->path);
    *input = (Input){
        .kind = INPUT_FAILED, .path = inputs->operands[inputs->next_operand - 1], .error = ENOMEM};
}

/* False if the path is no input itself: a directory to go into, or a link to one to pass by. */
static bool examine(Inputs *inputs, Input *input) {
    if (inputs->path.failed) {
        give_up_operand(inputs, input);
        return true;
    }
    *input = (Input){.kind = INPUT_FILE,
                     .path = buffer_string(&inputs->path),
                     .relative = inputs->relative,
                     .in_directory = inputs->directory != NULL};
    if (!input->in_directory && strcmp(input->path, "-") == 0) {
        input->kind = INPUT_STANDARD;
        if (platform_file_info(platform_standard(STANDARD_INPUT), &input->info))
            return true;
    } else if (platform_path_info(input->path, &input->info)) {
        if (input->info.kind != FILE_DIRECTORY)
            return true;
        if (input->in_directory && input->info.is_link)
            return false;
        input->kind = INPUT_FAILED;
        input->error = enter_directory(inputs);
        return input->error != 0;
    } else if (!input->in_directory && platform_means_missing(errno)) {
        input->kind = INPUT_ARGUMENT;
        input->error = errno;
        return true;
    }
    input->kind = INPUT_FAILED;
    input->error = errno;
    return true;
}

bool inputs_next(Inputs *inputs, Input *input) {
    if (inputs->listed) {
        if (inputs->next_listed == inputs->list.size / sizeof *input)
            return false;
        memcpy(input, inputs->list.bytes + inputs->next_listed++ * sizeof *input, sizeof *input);
        return true;
    }
    while (step(inputs))
        if (examine(inputs, input)) {
            inputs->has_replaced |= inputs_is_file(input, &inputs->replaced);
            return true;
        }
    return false;
}

bool inputs_list(Inputs *inputs, const Input **list, size_t *count) {
    Input input;
    while (inputs_next(inputs, &input)) {
        buffer_add_bytes(&inputs->list, &input, sizeof input);
        buffer_add_bytes(&inputs->list_paths, input.path, strlen(input.path) + 1);
    }
    if (inputs->list.failed || inputs->list_paths.failed)
        return false;

    Input *all = (void *)inputs->list.bytes;
    const char *path = inputs->list_paths.bytes;
    *list = all;
    *count = inputs->list.size / sizeof input;
    for (size_t i = 0; i < *count; i++, path += strlen(path) + 1)
        all[i].path = path;
    inputs->listed = true;
    return true;
}
