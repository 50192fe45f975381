#include "api/parse.h"

#include <stdio.h>

#include "solve/kernel.h"

static sudoku_status refuse(Reading *reading, sudoku_status status, uint64_t line,
                            const char *fault) {
    reading->line = line;
    (void)snprintf(reading->fault, FAULT_SIZE, "%s", fault);
    return status;
}

sudoku_status parse_next(Parser *parser, const char *puzzle, Board *board) {
    Span text = {puzzle, puzzle + strlen(puzzle)};
    Reading *reading = &parser->reading;
    const bool is_one_line = span_size(text) == CELL_COUNT ||
                             (span_size(text) == CELL_COUNT + 1 && text.end[-1] == '\n');
    if (is_one_line && reader_is_clean_line(puzzle)) {
        parser->read_board(puzzle, board);
        reading->pencil_marks = reading->is_position = false;
        return SUDOKU_OK;
    }
    if (!parser->reader)
        parser->reader = reader_create();
    if (!parser->reader)
        return refuse(reading, SUDOKU_OUT_OF_MEMORY, 0, "out of memory");
    reader_restart(parser->reader, true);
    const ReadStatus status = reader_next_in_text(parser->reader, &text, board, reading);
    if (status != READ_PUZZLE)
        return status == READ_OUT_OF_MEMORY ? SUDOKU_OUT_OF_MEMORY : SUDOKU_INVALID;
    Board second;
    Reading after;
    const ReadStatus next = reader_next_in_text(parser->reader, &text, &second, &after);
    if (next == READ_END)
        return SUDOKU_OK;
    return refuse(reading, next == READ_OUT_OF_MEMORY ? SUDOKU_OUT_OF_MEMORY : SUDOKU_INVALID,
                  after.line, next == READ_PUZZLE ? "a second puzzle" : after.fault);
}

void parse_free(Parser *parser) {
    reader_destroy(parser->reader);
}

sudoku_status parse_one(const char *puzzle, Board *board, Reading *reading) {
    Parser parser = {.read_board = kernel_board_reader(kernel_best())};
    const sudoku_status status = parse_next(&parser, puzzle, board);
    if (reading)
        *reading = parser.reading;
    parse_free(&parser);
    return status;
}

Outcome parse_prove(const Board *board) {
    Outcome outcome = {0};
    (void)kernel_best()->search_alone(board, LIMIT_PROOF, NULL, &outcome);
    return outcome;
}

sudoku_status parse_and_prove(const char *puzzle, Board *board, Outcome *outcome) {
    const sudoku_status status = parse_one(puzzle, board, NULL);
    outcome->solutions = outcome->guesses = 0;
    if (status != SUDOKU_OK)
        return status;
    *outcome = parse_prove(board);
    return parse_status_of(outcome->solutions);
}
