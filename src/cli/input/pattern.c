#include "cli/input/pattern.h"

#include <errno.h>

#include "cli/console.h"
#include "cli/input/paths.h"
#include "generate/clue_pattern.h"

/* One pattern is far smaller, in any form. */
enum { MOST_BYTES = 1 << 20 };

static bool read_bytes(File *file, Buffer *text) {
    char bytes[4096];
    for (size_t size = 1; size > 0 && text->size < MOST_BYTES && !text->failed;) {
        size = sizeof bytes;
        if (!platform_read(file, bytes, &size))
            return false;
        buffer_add_bytes(text, bytes, size);
    }
    return true;
}

/* Returns what is wrong, or NULL. */
static const char *load(const char *path, const char *output, Buffer *text) {
    const bool is_standard = strcmp(path, "-") == 0;
    File *file = is_standard ? platform_standard(STANDARD_INPUT) : platform_open(path);
    if (!file && platform_means_missing(errno) && strlen(path) >= CELL_COUNT) {
        buffer_add(text, path);
        return NULL;
    }
    Input input = {0};
    FileInfo written = {0};
    const bool is_read = file && platform_file_info(file, &input.info) && read_bytes(file, text) &&
                         (!output || platform_output_info(output, &written));
    const char *fault = !is_read                           ? strerror(errno)
                        : inputs_is_file(&input, &written) ? "-o would overwrite it"
                                                           : NULL;
    if (file && !is_standard)
        (void)platform_close(file); /* nothing read can be lost by it */
    return fault;
}

bool pattern_read(const char *path, const char *output, CellSet *pattern) {
    Buffer text = {0};
    PatternReading found = {0};
    Reader *reader = reader_create();
    const char *fault = load(path, output, &text);
    if (!fault && reader && text.size > 0)
        found = clue_pattern_read(reader, &text);
    if (!fault && (!reader || text.failed))
        fault = "out of memory";
    else if (!fault && text.size == 0)
        fault = "it is empty";
    const bool is_sound = !fault && found.fault[0] == '\0';
    if (!is_sound)
        console_say("--pattern %s: %s", path, fault ? fault : found.fault);
    *pattern = found.clues;
    reader_destroy(reader);
    buffer_free(&text);
    return is_sound;
}
