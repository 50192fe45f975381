#include "cli/input/fields.h"

#include <inttypes.h>

bool fields_start(FieldReader *field, Records *records, const char *column, bool reads_attempts,
                  BoardReader *read_board) {
    *field = (FieldReader){records_add_column(records, column), reads_attempts, reader_create(),
                           .read_board = read_board};
    if (!field->reader)
        return false;
    reader_expect_full_stops(field->reader);
    if (reads_attempts)
        reader_expect_every_grid(field->reader);
    return true;
}

void fields_free(FieldReader *field) {
    reader_destroy(field->reader);
    buffer_free(&field->fault);
}

static void fail(FieldReader *field, const char *cause) {
    const char *quote = field->column->is_named ? "'" : "";
    buffer_format(&field->fault, "column %s%s%s: %s", quote, field->column->name, quote, cause);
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
    field->fault.failed |= status == READ_OUT_OF_MEMORY;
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
        read_any_form(field, text, board, pencil_marks);

    /* One comma too many or too few can move the solution into this column. */
    if (records->is_ragged && field->fault.size == 0 && !field->fault.failed &&
        board_is_filled(board))
        fail(field, "the record's fields do not match the header, so this may be another column");
    return field->fault.size > 0 || field->fault.failed ? buffer_string(&field->fault) : NULL;
}
