#include "cli/input/fields.h"

#include <ctype.h>
#include <inttypes.h>

bool fields_start(FieldReader *field, Records *records, const char *column, bool reads_attempts,
                  BoardReader *read_board) {
    *field = (FieldReader){records_add_column(records, column), reads_attempts, reader_create(),
                           .read_board = read_board};
    if (field->reader && reads_attempts)
        reader_expect_every_grid(field->reader);
    return field->reader != NULL;
}

void fields_free(FieldReader *field) {
    reader_destroy(field->reader);
    buffer_free(&field->text);
    buffer_free(&field->fault);
}

static void fail(FieldReader *field, const char *cause) {
    const char *quote = field->column->is_named ? "'" : "";
    buffer_format(&field->fault, "column %s%s%s: %s", quote, field->column->name, quote, cause);
}

/* A field may be prose: "The answer is 369...216." After 81 digits, a dot that ends the word is a
 * full stop, and not a blank too many. */
static Span without_full_stops(FieldReader *field, Span text) {
    field->text.size = 0;
    size_t digits = 0;
    for (const char *at = text.at; at < text.end; at++) {
        if (digits == CELL_COUNT && *at == '.' &&
            (at + 1 == text.end || isspace((unsigned char)at[1]))) {
            buffer_add_bytes(&field->text, text.at, (size_t)(at - text.at));
            text.at = at + 1;
        }
        digits = *at >= '0' && *at <= '9' ? digits + 1 : 0;
    }
    if (field->text.size > 0)
        buffer_add_bytes(&field->text, text.at, span_size(text));
    field->fault.failed |= field->text.failed;
    return field->text.size > 0 ? (Span){field->text.bytes, field->text.bytes + field->text.size}
                                : text;
}

static void read_any_form(FieldReader *field, Span text, Board *board, bool *pencil_marks) {
    Reading reading;
    ReadStatus status;
    size_t grids = 0;
    reader_restart(field->reader, true);
    while ((status = reader_next_in_text(field->reader, &text, board, &reading)) <=
           READ_MALFORMED) {
        grids += status == READ_PUZZLE;
        *pencil_marks = status == READ_PUZZLE && reading.pencil_marks;
        field->is_position = status == READ_PUZZLE && reading.is_position;
        field->position = reading.position;
        if (field->is_position)
            field->entered = cells_without(cells_given(board), cells_given(&reading.puzzle));
        if (field->reads_attempts)
            field->fault.size = 0;
        if (status == READ_MALFORMED && field->fault.size == 0) {
            fail(field, reading.fault);
            if (reading.line > 1)
                buffer_format(&field->fault, " (line %" PRIu64 " of the field)", reading.line);
        }
    }
    field->fault.failed |= status == READ_ABANDONED && strcmp(reading.fault, "out of memory") == 0;
    if (status != READ_END) {
        field->fault.size = 0;
        fail(field, status == READ_NO_PUZZLE ? "no grid found" : reading.fault);
    } else if (grids > 1 && !field->reads_attempts && field->fault.size == 0) {
        fail(field, "more than one grid");
    }
}

const char *fields_read(FieldReader *field, const Records *records, Board *board,
                        bool *pencil_marks) {
    const Column *column = field->column;
    const Span text = column->text;
    *pencil_marks = field->is_position = false;
    field->fault.size = 0;
    if (column->fault.size > 0)
        buffer_add_bytes(&field->fault, column->fault.bytes, column->fault.size);
    else if (span_size(text) == CELL_COUNT && reader_is_clean_line(text.at))
        field->read_board(text.at, board);
    else if (span_size(span_trim(text)) == 0)
        fail(field, "empty");
    else
        read_any_form(field, without_full_stops(field, text), board, pencil_marks);

    /* One comma too many or too few can move the solution into this column. */
    if (records->is_ragged && field->fault.size == 0 && !field->fault.failed &&
        board_is_filled(board))
        fail(field, "the record's fields do not match the header, so this may be another column");
    return field->fault.size > 0 || field->fault.failed ? buffer_string(&field->fault) : NULL;
}
