#include "cli/input/pattern.h"

#include <errno.h>

#include "cli/console.h"
#include "cli/input/paths.h"
#include "read/reader.h"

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

/* These return what is wrong, or NULL. */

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

static const char *find_givens(Reader *reader, Span text, Reading *reading, CellSet *givens) {
    Board board;
    reader_restart(reader, true);
    const ReadStatus status = reader_next_in_text(reader, &text, &board, reading);
    if (status == READ_END || status == READ_NO_PUZZLE)
        return "no pattern found; give a puzzle, or nine rows of nine . and x";
    if (status != READ_PUZZLE)
        return reading->fault;
    if (reading->pencil_marks)
        return "a pattern needs givens, not pencil marks";
    *givens = cells_given(reading->is_position ? &reading->puzzle : &board);
    return reader_next_in_text(reader, &text, &board, reading) == READ_END
               ? NULL
               : "more follows the first pattern; give just one";
}

/* To the reader, `x` is a blank. So only where it finds no given does `x` become a digit. */
static const char *find_pattern(Reader *reader, Buffer *text, Reading *reading, CellSet *pattern) {
    const Span all = {text->bytes, text->bytes + text->size};
    const char *fault = find_givens(reader, all, reading, pattern);
    if (cells_any(*pattern))
        return fault;
    for (size_t i = 0; i < text->size; i++)
        if (text->bytes[i] == 'x' || text->bytes[i] == 'X')
            text->bytes[i] = '1';
    return find_givens(reader, all, reading, pattern);
}

bool pattern_read(const char *path, const char *output, CellSet *pattern) {
    *pattern = (CellSet){{0}};
    Buffer text = {0};
    Reading reading;
    Reader *reader = reader_create();
    const char *fault = load(path, output, &text);
    if (!fault)
        fault = !reader || text.failed ? "out of memory"
                : text.size == 0       ? "it is empty"
                                       : find_pattern(reader, &text, &reading, pattern);
    if (fault)
        console_say("--pattern %s: %s", path, fault);
    reader_destroy(reader);
    buffer_free(&text);
    return !fault;
}
