#include "support/transcript.h"

#include <inttypes.h>
#include <stdlib.h>

#include "read/reader.h"
#include "write/draw.h"

static void supply(Reader *reader, Span *rest, Random *cuts) {
    size_t size = 0;
    char *space = reader_space(reader, &size);
    if (!space)
        abort();
    if (cuts)
        size = 1 + random_below(cuts, random_below(cuts, 2) ? 4 : 300);
    size = size < span_size(*rest) ? size : span_size(*rest);
    memcpy(space, rest->at, size);
    rest->at += size;
    reader_accept(reader, size);
}

static void add_puzzle(Buffer *out, const Board *board, bool pencil_marks) {
    Grid givens;
    board_to_grid(board, &givens);
    draw_line(out,
              &(Figure){.puzzle = board, .grid = pencil_marks ? NULL : &givens, .marks = board});
    buffer_add_char(out, '\n');
}

static Transcript transcribe(const char *bytes, size_t size, Random *cuts, bool meant_as_puzzles) {
    /* Kept from call to call, which is quicker and also tests that a restart forgets everything. */
    static Reader *reader;
    if (!reader && !(reader = reader_create()))
        abort();
    reader_restart(reader, meant_as_puzzles);

    Transcript transcript = {0};
    Span rest = {bytes, bytes + size};
    for (ReadStatus status = READ_PUZZLE; status < READ_END;) {
        Board board;
        Reading reading;
        reading = (Reading){0};
        status = reader_next_clean_lines(reader, board_read, &board, 1, &reading.line) > 0
                     ? READ_PUZZLE
                     : reader_next(reader, &board, &reading);
        if (status == READ_NEEDS_INPUT) {
            supply(reader, &rest, cuts);
            continue;
        }
        buffer_format(&transcript.order, "%" PRIu64 ":%d ", reading.line, (int)status);
        if (status == READ_PUZZLE)
            add_puzzle(&transcript.puzzles, &board, reading.pencil_marks);
        else if (status == READ_NO_PUZZLE)
            buffer_format(&transcript.faults, "%s\n", reading.fault);
        else if (status != READ_END)
            buffer_format(&transcript.faults, "%" PRIu64 ": %s\n", reading.line, reading.fault);
    }
    return transcript;
}

Transcript transcript_of(const char *bytes, size_t size, Random *cuts) {
    return transcribe(bytes, size, cuts, true);
}

Transcript transcript_in_directory(const char *bytes, size_t size) {
    return transcribe(bytes, size, NULL, false);
}

static bool same_text(Buffer *a, Buffer *b) {
    return strcmp(buffer_string(a), buffer_string(b)) == 0;
}

bool transcript_equal(Transcript *a, Transcript *b) {
    return same_text(&a->puzzles, &b->puzzles) && same_text(&a->faults, &b->faults) &&
           same_text(&a->order, &b->order);
}

void transcript_free(Transcript *transcript) {
    buffer_free(&transcript->puzzles);
    buffer_free(&transcript->faults);
    buffer_free(&transcript->order);
}
