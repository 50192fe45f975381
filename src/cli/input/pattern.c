#include "cli/input/pattern.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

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

/* What the reader makes of a text. */
typedef struct PatternReading {
    CellSet clues;
    char fault[FAULT_SIZE + 32]; /* empty if there is just one pattern */
} PatternReading;

static PatternReading find_givens(Reader *reader, const Buffer *bytes) {
    PatternReading found = {0};
    Span text = {bytes->bytes, bytes->bytes + bytes->size};
    Board board;
    Reading reading;
    reader_restart(reader, true);
    const ReadStatus status = reader_next_in_text(reader, &text, &board, &reading);
    const char *fault = "";
    if (status == READ_END || status == READ_NO_PUZZLE) {
        fault = "no pattern found; give a puzzle, or nine rows of nine . and x";
    } else if (status != READ_PUZZLE) {
        (void)snprintf(found.fault, sizeof found.fault, "line %" PRIu64 ": %s", reading.line,
                       reading.fault);
        return found;
    } else if (reading.pencil_marks) {
        fault = "a pattern needs givens, not pencil marks";
    } else {
        found.clues = cells_given(reading.is_position ? &reading.puzzle : &board);
        if (reader_next_in_text(reader, &text, &board, &reading) != READ_END)
            fault = "more follows the first pattern; give just one";
        else if (!cells_any(found.clues))
            fault = "it has no clue; draw each as x";
    }
    (void)snprintf(found.fault, sizeof found.fault, "%s", fault);
    return found;
}

/* To the reader, `x` is a blank, as it is in some puzzles. So the text is read again with a digit
 * for each `x`, and that counts unless it leaves no blank at all. */
static PatternReading find_pattern(Reader *reader, Buffer *text) {
    const PatternReading puzzle = find_givens(reader, text);
    bool has_x = false;
    for (size_t i = 0; i < text->size; i++)
        if (text->bytes[i] == 'x' || text->bytes[i] == 'X') {
            text->bytes[i] = '1';
            has_x = true;
        }
    if (!has_x)
        return puzzle;
    const PatternReading drawing = find_givens(reader, text);
    const bool has_more = cells_count(drawing.clues) > cells_count(puzzle.clues) &&
                          cells_count(drawing.clues) < CELL_COUNT;
    return has_more || !cells_any(puzzle.clues) ? drawing : puzzle;
}

bool pattern_read(const char *path, const char *output, CellSet *pattern) {
    Buffer text = {0};
    PatternReading found = {0};
    Reader *reader = reader_create();
    const char *fault = load(path, output, &text);
    if (!fault && (!reader || text.failed))
        fault = "out of memory";
    else if (!fault && text.size == 0)
        fault = "it is empty";
    else if (!fault)
        found = find_pattern(reader, &text);
    const bool is_sound = !fault && found.fault[0] == '\0';
    if (!is_sound)
        console_say("--pattern %s: %s", path, fault ? fault : found.fault);
    *pattern = found.clues;
    reader_destroy(reader);
    buffer_free(&text);
    return is_sound;
}
