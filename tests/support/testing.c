#include "support/testing.h"

#include <stdio.h>

#include "board/units.h"
#include "read/symbols.h"

Board board_of(const char *text) {
    Board board;
    assert_true(strlen(text) >= CELL_COUNT);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        board.cells[cell] = symbol_candidates(text[cell]);
    return board;
}

Board board_of_line(const char *line) {
    if (strcspn(line, "\t\n") == CELL_COUNT)
        return board_of(line);
    Board board = {{NO_CANDIDATES}};
    for (size_t i = 0; i < PENCIL_MARK_COUNT; i++)
        board.cells[i / SIDE] |= (Candidates)((line[i] != '.') << i % SIDE);
    return board;
}

CellSet cells_with(const Board *marks, CellSet among, unsigned digits) {
    CellSet cells = {{0}};
    FOR_EACH_IN (cell, among)
        if (marks->cells[cell] & digits)
            cells_add(&cells, cell);
    return cells;
}

bool agrees_with_solution(const Step *step, const Grid *solution) {
    for (size_t i = 0; i < step->elimination_count; i++)
        if (solution->digits[step->eliminations[i].cell] == step->eliminations[i].digit)
            return false;
    return step_places(step) ? solution->digits[step->placement.cell] == step->placement.digit
                             : step->elimination_count > 0;
}

bool are_peers(Cell a, Cell b) {
    for (unsigned kind = 0; kind < UNITS_PER_CELL; kind++)
        if (units_of_cell[a][kind] == units_of_cell[b][kind])
            return a != b;
    return false;
}

void read_file(const char *path, Buffer *bytes) {
    FILE *file = fopen(path, "rb");
    if (!file)
        fail_msg("cannot open %s", path);
    char block[4096];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        buffer_add_bytes(bytes, block, size);
    assert_int_equal(fclose(file), 0);
}

/* Not through cmocka, which cuts its messages short. */
void transcript_fail(Transcript *read, Buffer *text) {
    (void)fprintf(stderr, "%s\nwas read as:\n%s%s", buffer_string(text),
                  buffer_string(&read->puzzles), buffer_string(&read->faults));
    fail();
}

void expect_transcript(Transcript read, const char *answers, const char *faults) {
    assert_string_equal(buffer_string(&read.faults), faults);
    assert_string_equal(buffer_string(&read.answers), answers);
    transcript_free(&read);
}
