#include "generate/clue_pattern.h"

#include <inttypes.h>
#include <stdio.h>

static PatternReading find_givens(Reader *reader, Buffer *bytes) {
    PatternReading found = {0};
    Span text = {bytes->bytes, bytes->bytes + bytes->size};
    Board board;
    Reading reading;
    reader_restart(reader, true);
    const ReadStatus status = reader_next_in_text(reader, &text, &board, &reading);
    const char *fault = "";
    bytes->failed |= status == READ_OUT_OF_MEMORY;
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
        const ReadStatus next = reader_next_in_text(reader, &text, &board, &reading);
        bytes->failed |= next == READ_OUT_OF_MEMORY;
        if (next != READ_END)
            fault = "more follows the first pattern; give just one";
        else if (!cells_any(found.clues))
            fault = "it has no clue; draw each as x";
    }
    (void)snprintf(found.fault, sizeof found.fault, "%s", fault);
    return found;
}

/* To the reader, `x` is a blank, as it is in some puzzles. So the text is read again with a digit
 * for each `x`, and that counts unless it leaves no blank at all. */
PatternReading clue_pattern_read(Reader *reader, Buffer *text) {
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
