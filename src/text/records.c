#include "text/records.h"

#include "text/escape.h"

typedef enum Field {
    FIELD_NONE,
    FIELD_SOURCE,
    FIELD_LINE,
    FIELD_PUZZLE,
    FIELD_STATUS,
    FIELD_SOLUTION,
    FIELD_COUNT,
    FIELD_LIMIT_REACHED,
} Field;

static const char *const field_names[] = {
    [FIELD_SOURCE] = "source",
    [FIELD_LINE] = "line",
    [FIELD_PUZZLE] = "puzzle",
    [FIELD_STATUS] = "status",
    [FIELD_SOLUTION] = "solution",
    [FIELD_COUNT] = "count",
    [FIELD_LIMIT_REACHED] = "limit_reached",
};

/* Each list ends with FIELD_NONE. */
static const Field fields_of[][FIELD_LIMIT_REACHED] = {
    [SUBJECT_SOLUTION] = {FIELD_SOURCE, FIELD_LINE, FIELD_PUZZLE, FIELD_STATUS, FIELD_SOLUTION},
    [SUBJECT_COUNT] = {FIELD_SOURCE, FIELD_LINE, FIELD_PUZZLE, FIELD_STATUS, FIELD_COUNT,
                       FIELD_LIMIT_REACHED},
    [SUBJECT_PUZZLE] = {FIELD_SOURCE, FIELD_LINE, FIELD_PUZZLE, FIELD_STATUS},
};

/* How the two formats differ in their values. */
typedef struct Syntax {
    void (*escape)(Buffer *out, const char *text);
    const char *quote, *nothing;
} Syntax;

static bool has_value(const Answer *answer, Field field) {
    if (field == FIELD_SOLUTION)
        return answer->grid != NULL;
    return answer->puzzle || field == FIELD_SOURCE || field == FIELD_LINE || field == FIELD_STATUS;
}

static void write_board(Buffer *out, const Answer *answer, Field field, const Syntax *syntax) {
    Grid givens;
    Drawing drawing = {.puzzle = answer->puzzle, .marks = answer->puzzle};
    if (field == FIELD_SOLUTION) {
        drawing.grid = answer->grid;
    } else if (!answer->pencil_marks) {
        board_to_grid(answer->puzzle, &givens);
        drawing.grid = &givens;
    }
    buffer_add(out, syntax->quote);
    draw_line(out, &drawing);
    buffer_add(out, syntax->quote);
}

static void write_value(Buffer *out, const Answer *answer, Field field, const Syntax *syntax) {
    if (!has_value(answer, field))
        buffer_add(out, syntax->nothing);
    else if (field == FIELD_SOURCE)
        syntax->escape(out, answer->source);
    else if (field == FIELD_STATUS)
        syntax->escape(out, answer_verdict_names[answer->verdict]);
    else if (field == FIELD_LINE || field == FIELD_COUNT)
        buffer_add_number(out, field == FIELD_LINE ? answer->line : answer->count);
    else if (field == FIELD_LIMIT_REACHED)
        buffer_add(out, answer->limit_reached ? "true" : "false");
    else
        write_board(out, answer, field, syntax);
}

void records_write_csv(Buffer *out, const Answer *answer, Subject subject) {
    static const Syntax csv = {escape_csv, "", ""};
    for (const Field *field = fields_of[subject]; answer->first && *field != FIELD_NONE; field++) {
        buffer_add(out, field_names[*field]);
        buffer_add_char(out, field[1] == FIELD_NONE ? '\n' : ',');
    }
    for (const Field *field = fields_of[subject]; *field != FIELD_NONE; field++) {
        write_value(out, answer, *field, &csv);
        buffer_add_char(out, field[1] == FIELD_NONE ? '\n' : ',');
    }
}

void records_write_json(Buffer *out, const Answer *answer, Subject subject) {
    static const Syntax json = {escape_json, "\"", "null"};
    for (const Field *field = fields_of[subject]; *field != FIELD_NONE; field++) {
        buffer_add(out, field == fields_of[subject] ? "{\"" : ",\"");
        buffer_add(out, field_names[*field]);
        buffer_add(out, "\":");
        write_value(out, answer, *field, &json);
    }
    if (answer->error) {
        buffer_add(out, ",\"error\":");
        escape_json(out, answer->error);
    }
    buffer_add(out, "}\n");
}
