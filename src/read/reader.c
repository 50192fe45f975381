#include "read/reader.h"

#include <stdio.h>
#include <stdlib.h>

#include "read/block.h"
#include "read/classify.h"
#include "read/costs.h"
#include "read/fast_line.h"
#include "read/lines.h"
#include "read/runs.h"
#include "read/split.h"
#include "read/tokens.h"
#include "read/translate.h"

/* A stray one may be part of a title. This many with no puzzle between them are binary data. */
enum { CONTROL_BYTES_OF_BINARY = 32 };

/* One line can hold thousands of puzzles, so it is read in steps. */
typedef enum Stage { STAGE_NEXT_LINE, STAGE_RUNS, STAGE_LISTS, STAGE_ENDED } Stage;

typedef struct Progress {
    Stage stage;
    ReadStatus ending;
    const char *ending_fault;
    Span line; /* as symbols */
    RunSearch runs;
    Span rest_of_lists;
    size_t lists_on_line;
    bool seen_puzzle_section, in_other_section;
    bool is_utf16; /* then any byte can be half of a letter */
    bool reported_binary;
    size_t control_bytes; /* since the latest find */
    uint64_t finds_at_last_line;
} Progress;

struct Reader {
    LineBuffer lines;
    char *symbols;
    size_t symbols_capacity;
    Progress input;
    Finds finds;
    Block block;
};

Reader *reader_create(void) {
    Reader *reader = calloc(1, sizeof *reader);
    if (reader)
        reader_restart(reader, true);
    return reader;
}

void reader_destroy(Reader *reader) {
    if (!reader)
        return;
    lines_free(&reader->lines);
    free(reader->symbols);
    free(reader);
}

void reader_restart(Reader *reader, bool meant_as_puzzles) {
    reader->input = (Progress){.stage = STAGE_NEXT_LINE};
    lines_restart(&reader->lines);
    finds_restart(&reader->finds, meant_as_puzzles);
    block_restart(&reader->block, &reader->finds);
}

void reader_expect_answers(Reader *reader) {
    reader->finds.are_answers = true;
}

char *reader_space(Reader *reader, size_t *size) {
    char *space = lines_space(&reader->lines, size);
    size_t needed = SYMBOLS_PER_BYTE * reader->lines.capacity;
    needed = needed < LONGEST_LINE ? needed : LONGEST_LINE;
    if (reader->symbols_capacity < needed) {
        free(reader->symbols);
        reader->symbols = malloc(needed);
        reader->symbols_capacity = reader->symbols ? needed : 0;
    }
    return reader->symbols ? space : NULL;
}

void reader_accept(Reader *reader, size_t size) {
    lines_accept(&reader->lines, size);
}

Readiness reader_readiness(const Reader *reader) {
    return block_readiness(&reader->block);
}

void reader_release(Reader *reader) {
    block_end(&reader->block, NEIGHBOUR_PUZZLE);
}

static void end_input(Reader *reader, ReadStatus ending, const char *fault) {
    reader->input.stage = STAGE_ENDED;
    reader->input.ending = ending;
    reader->input.ending_fault = fault;
}

static void finish(Reader *reader) {
    Block *block = &reader->block;
    block_end(block, NEIGHBOUR_NOTHING);
    const bool is_binary = reader->input.control_bytes > 0 || reader->input.reported_binary;
    /* With nothing else in the input, a few stray cells were meant as a puzzle after all. */
    if (reader->finds.total == 0 && block->stray.line > 0 && !block->seen_text && !is_binary)
        settle_lone_row(&block->stray, &reader->finds);

    if (reader->finds.total > 0 && reader->finds.convincing)
        end_input(reader, READ_END, "");
    else if (is_binary)
        end_input(reader, READ_NO_PUZZLE, "not a text file");
    else if (reader->lines.number == 0)
        end_input(reader, READ_NO_PUZZLE, "no puzzle found (the file is empty)");
    else
        end_input(reader, READ_NO_PUZZLE, "no puzzle found");
}

static void take_row(Reader *reader, RowKind kind, Row *row) {
    row->line = reader->lines.number;
    switch (kind) {
    case ROW_EMPTY:
        block_add_empty_line(&reader->block);
        break;
    case ROW_BORDER:
        block_add_border(&reader->block);
        break;
    case ROW_TEXT:
        block_end(&reader->block, NEIGHBOUR_TEXT);
        break;
    case ROW_OF_GRID:
        block_add_row(&reader->block, row);
        break;
    case ROW_OF_PUZZLE:
        block_end(&reader->block, NEIGHBOUR_PUZZLE);
        row_add_puzzle(row, &reader->finds);
        break;
    }
}

/* Words after a puzzle that was cut short do not make it text. */
static void read_whole_line(Reader *reader) {
    const Progress *input = &reader->input;
    const Span fragment = input->runs.fragment;
    Row row;
    RowKind kind = classify_line(input->line, input->line, &row);
    if (kind == ROW_TEXT && fragment.at == span_trim(input->line).at) {
        (void)classify_line(fragment, input->line, &row);
        kind = ROW_OF_PUZZLE;
    }
    take_row(reader, kind, &row);
}

/* Nested arrays have a list for each row, and any number of them on a line. */
static void step_through_lists(Reader *reader) {
    Progress *input = &reader->input;
    const char *start = input->rest_of_lists.at;
    Row row;
    const RowKind kind = classify_list(&input->rest_of_lists, input->line, &row);
    if (kind != ROW_TEXT) {
        /* A new name, or the end of the list of lists. */
        while (start < input->rest_of_lists.at - 1 && !symbol_is_one_of(*start, ":=]})"))
            start++;
        if (start < input->rest_of_lists.at - 1)
            block_add_gap(&reader->block);
        input->lists_on_line++;
        take_row(reader, kind, &row);
        return;
    }
    input->stage = STAGE_NEXT_LINE;
    if (input->lists_on_line == 0)
        read_whole_line(reader);
    else if (input->lists_on_line > (size_t)2 * BOX_SIDE)
        block_end(&reader->block, NEIGHBOUR_PUZZLE); /* a grid on one line ends with it */
}

/* A puzzle written as lists can have its solution beside it as a run. */
static bool is_solution_of_lists(const Progress *input, const Run *run) {
    Span rest = input->line;
    Row row;
    return run->tally.blanks == 0 && classify_list(&rest, input->line, &row) != ROW_TEXT &&
           row.words > 1;
}

static void step_through_runs(Reader *reader) {
    Progress *input = &reader->input;
    const bool is_first = !input->runs.found;
    Run run;
    if (runs_next(&input->runs, &run) && !(is_first && is_solution_of_lists(input, &run))) {
        block_end(&reader->block, NEIGHBOUR_PUZZLE);
        runs_read(&input->runs, &run, &reader->finds);
    } else if (!is_first) {
        input->stage = STAGE_NEXT_LINE;
    } else {
        input->stage = STAGE_LISTS;
        input->rest_of_lists = trim_comment(input->line);
        input->lists_on_line = 0;
    }
}

static bool is_comment(Span text) {
    return text.at < text.end &&
           (*text.at == '#' || *text.at == '%' || span_starts_with(text, "//"));
}

static bool is_word(Span text, const char *word) {
    return span_size(text) == strlen(word) && span_starts_with_word(text, word);
}

/* A saved game has a [Puzzle] section, and others that hold the player's progress. */
static bool starts_section(Progress *input, Span text) {
    if (span_size(text) < sizeof "[ab]" || *text.at != '[' || text.end[-1] != ']')
        return false;
    for (const char *at = text.at + 1; at < text.end - 1; at++)
        if (!symbol_is_letter(*at) && *at != 'x' && *at != ' ')
            return false;
    const bool is_puzzle = is_word((Span){text.at + 1, text.end - 1}, "puzzle");
    input->in_other_section = input->seen_puzzle_section && !is_puzzle;
    input->seen_puzzle_section |= is_puzzle;
    return true;
}

static void refuse_binary(Reader *reader) {
    block_end(&reader->block, NEIGHBOUR_TEXT);
    if (reader->finds.total == 0)
        end_input(reader, READ_NO_PUZZLE, "not a text file");
    else if (!reader->input.reported_binary)
        finds_add_fault(&reader->finds, reader->lines.number, "binary data, not text");
    reader->input.reported_binary = true;
    reader->input.control_bytes = 0;
}

/* False if the line is binary data. */
static bool translate_line(Reader *reader, Span bytes) {
    Progress *input = &reader->input;
    if (reader->lines.number == 1)
        input->is_utf16 =
            span_starts_with(bytes, "\xFF\xFE") || span_starts_with(bytes, "\xFE\xFF");
    if (input->finds_at_last_line < reader->finds.total)
        input->control_bytes = 0;
    input->finds_at_last_line = reader->finds.total;
    const size_t size =
        translate_bytes(bytes, reader->symbols, reader->symbols_capacity, &input->control_bytes);
    input->line = (Span){reader->symbols, reader->symbols + size};
    if (input->is_utf16)
        input->control_bytes = 0;
    return input->control_bytes < CONTROL_BYTES_OF_BINARY;
}

/* What this program prints in place of a grid, in any of its formats. Below a box, `unsolvable` is
 * about that box. */
static bool is_verdict_for_a_grid(const Reader *reader, Span text) {
    if (!reader->finds.are_answers)
        return false;
    const char *tab = span_find(text, '\t');
    const Span word = {tab < text.end ? tab + 1 : text.at, text.end};
    return is_word(word, "invalid") || (is_word(word, "unsolvable") && !reader->block.border) ||
           span_has_text(text, ",,invalid,") || span_has_text(text, "\"status\":\"invalid\"");
}

static void start_line(Reader *reader, Span bytes) {
    Progress *input = &reader->input;
    if (!translate_line(reader, bytes)) {
        refuse_binary(reader);
        return;
    }
    const Span text = span_trim(input->line);
    Row row;
    if (is_comment(text)) {
        block_add_gap(&reader->block);
    } else if (is_verdict_for_a_grid(reader, text)) {
        block_end(&reader->block, NEIGHBOUR_PUZZLE);
        finds_add_fault(&reader->finds, reader->lines.number, "a verdict, not a grid");
    } else if (starts_section(input, text) || input->in_other_section) {
        block_end(&reader->block, NEIGHBOUR_TEXT);
    } else if (classify_clean_row(input->line, &row)) {
        take_row(reader, ROW_OF_GRID, &row);
    } else {
        runs_start(&input->runs, input->line, reader->lines.number);
        input->runs.wants_solutions = reader->finds.are_answers;
        input->stage = STAGE_RUNS;
    }
}

static void refuse_long_line(Reader *reader, Span start) {
    if (!translate_line(reader, start) && reader->finds.total == 0) {
        refuse_binary(reader);
        return;
    }
    block_end(&reader->block, NEIGHBOUR_PUZZLE);
    reader->finds.convincing = true;
    finds_add_fault(&reader->finds, reader->lines.number, "line is too long (over %d MiB)",
                    LONGEST_LINE_MIB);
}

/* False if there is no whole line yet. */
static bool step_to_next_line(Reader *reader) {
    Span bytes;
    switch (lines_next(&reader->lines, &bytes)) {
    case LINE_READY:
        start_line(reader, bytes);
        break;
    case LINE_TOO_LONG:
        refuse_long_line(reader, bytes);
        break;
    case LINE_ENDLESS:
        end_input(reader, READ_ABANDONED, "the line has no end in sight; the rest is not read");
        break;
    case LINE_NONE_LEFT:
        finish(reader);
        break;
    case LINE_NEEDS_INPUT:
        return false;
    }
    return true;
}

size_t reader_next_clean_lines(Reader *reader, BoardReader *read_board, Board *boards, size_t most,
                               uint64_t *first_line) {
    const Finds *finds = &reader->finds;
    if (reader->input.stage != STAGE_NEXT_LINE || reader->input.in_other_section ||
        reader->block.count > 0 || !finds->convincing || finds->next < finds->count)
        return 0;
    *first_line = reader->lines.number + 1;
    size_t count = 0;
    for (; count < most; count++) {
        const char *line = lines_peek(&reader->lines, CELL_COUNT);
        if (!line || !clean_line_check(line))
            break;
        read_board(line, &boards[count]);
        lines_pass(&reader->lines, CELL_COUNT);
    }
    if (count > 0)
        block_end(&reader->block, NEIGHBOUR_PUZZLE);
    reader->finds.total += count;
    return count;
}

static ReadStatus hand_out(const Find *find, Board *board, Reading *reading) {
    *reading = find->reading;
    if (reading->fault[0] != '\0')
        return READ_MALFORMED;
    *board = find->board;
    return READ_PUZZLE;
}

ReadStatus reader_next(Reader *reader, Board *board, Reading *reading) {
    Progress *input = &reader->input;
    for (;;) {
        const Find *find = finds_take(&reader->finds);
        if (find)
            return hand_out(find, board, reading);
        switch (input->stage) {
        case STAGE_NEXT_LINE:
            if (!step_to_next_line(reader))
                return READ_NEEDS_INPUT;
            break;
        case STAGE_RUNS:
            step_through_runs(reader);
            break;
        case STAGE_LISTS:
            step_through_lists(reader);
            break;
        case STAGE_ENDED:
            reading->line = reader->lines.number;
            (void)snprintf(reading->fault, FAULT_SIZE, "%s", input->ending_fault);
            return input->ending;
        }
    }
}

ReadStatus reader_next_in_text(Reader *reader, Span *text, Board *board, Reading *reading) {
    ReadStatus status;
    while ((status = reader_next(reader, board, reading)) == READ_NEEDS_INPUT) {
        size_t size = 0;
        char *space = reader_space(reader, &size);
        if (!space) {
            end_input(reader, READ_ABANDONED, "out of memory");
            continue;
        }
        size = size < span_size(*text) ? size : span_size(*text);
        memcpy(space, text->at, size);
        text->at += size;
        reader_accept(reader, size);
    }
    return status;
}

bool reader_is_clean_line(const char line[CELL_COUNT]) {
    return clean_line_check(line);
}

void reader_read_typed_line(Span line, TypedLine *typed) {
    char symbols[1024];
    size_t control_bytes = 0;
    const Span text = {symbols,
                       symbols + translate_bytes(line, symbols, sizeof symbols, &control_bytes)};
    Row row;
    const RowKind kind = classify_line(text, text, &row);
    const bool is_border = kind == ROW_EMPTY || (kind == ROW_BORDER && row.blanks != BLANK_DOT);
    *typed = (TypedLine){
        .kind = kind == ROW_OF_GRID     ? TYPED_ROW
                : kind == ROW_OF_PUZZLE ? TYPED_PUZZLE
                : is_border             ? TYPED_BORDER
                                        : TYPED_TEXT,
        .is_good_row =
            kind == ROW_OF_GRID && row.count == SIDE && !row.foreign && !row.pencil_marks,
        .is_column_numbers = kind == ROW_OF_GRID && layout_is_column_numbers(&row),
        .count = row.pencil_marks ? row.symbols : row.count,
        .foreign = row.foreign,
    };
    if (typed->is_good_row)
        memcpy(typed->cells, row.cells, sizeof typed->cells);
}
