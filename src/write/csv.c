#include "write/csv.h"

#include "write/escape.h"

typedef enum Field {
    FIELD_NONE,
    FIELD_SOURCE,
    FIELD_LINE,
    FIELD_PUZZLE,
    FIELD_STATUS,
    FIELD_SOLUTION,
    FIELD_SOLUTION_COUNT,
    FIELD_LIMIT_REACHED,
} Field;

static const char *const field_names[] = {
    [FIELD_SOURCE] = "source",
    [FIELD_LINE] = "line",
    [FIELD_PUZZLE] = "puzzle",
    [FIELD_STATUS] = "status",
    [FIELD_SOLUTION] = "solution",
    [FIELD_SOLUTION_COUNT] = "count",
    [FIELD_LIMIT_REACHED] = "limit_reached",
};

/* Each list ends with FIELD_NONE, and the command's facts follow. */
static const Field *fields_of(Subject subject) {
    static const Field solution[] = {FIELD_SOURCE, FIELD_LINE,     FIELD_PUZZLE,
                                     FIELD_STATUS, FIELD_SOLUTION, FIELD_NONE};
    static const Field count[] = {FIELD_SOURCE, FIELD_LINE,           FIELD_PUZZLE,
                                  FIELD_STATUS, FIELD_SOLUTION_COUNT, FIELD_LIMIT_REACHED,
                                  FIELD_NONE};
    static const Field others[] = {FIELD_SOURCE, FIELD_LINE, FIELD_PUZZLE, FIELD_STATUS,
                                   FIELD_NONE};
    return subject == SUBJECT_SOLUTION || subject == SUBJECT_NEW_PUZZLE ? solution
           : subject == SUBJECT_SOLUTION_COUNT                          ? count
                                                                        : others;
}

/* How the two formats differ in their values. */
typedef struct Syntax {
    void (*escape)(Buffer *out, const char *text);
    void (*write_list)(Buffer *out, const char *words);
    const char *quote, *nothing;
} Syntax;

static bool has_value(const Answer *answer, Field field) {
    if (field == FIELD_SOLUTION)
        return answer->grid || answer->solution;
    return answer->puzzle || field == FIELD_SOURCE || field == FIELD_LINE || field == FIELD_STATUS;
}

static void write_board(Buffer *out, const Answer *answer, Field field, const Syntax *syntax) {
    Grid givens;
    Figure figure = {.puzzle = answer->puzzle, .marks = answer->puzzle};
    if (field == FIELD_SOLUTION) {
        figure.grid = answer->grid ? answer->grid : answer->solution;
    } else if (!answer->pencil_marks) {
        board_to_grid(answer->puzzle, &givens);
        figure.grid = &givens;
    }
    buffer_add(out, syntax->quote);
    draw_line(out, &figure);
    buffer_add(out, syntax->quote);
}

static void write_value(Buffer *out, const Answer *answer, Field field, const Syntax *syntax) {
    if (!has_value(answer, field))
        buffer_add(out, syntax->nothing);
    else if (field == FIELD_SOURCE)
        syntax->escape(out, answer->source);
    else if (field == FIELD_STATUS)
        syntax->escape(out, answer_verdict_names[answer->verdict]);
    else if (field == FIELD_LINE || field == FIELD_SOLUTION_COUNT)
        buffer_add_number(out, field == FIELD_LINE ? answer->line : answer->count);
    else if (field == FIELD_LIMIT_REACHED)
        buffer_add(out, answer->limit_reached ? "true" : "false");
    else
        write_board(out, answer, field, syntax);
}

static void write_json_list(Buffer *out, const char *words) {
    buffer_add(out, *words == '\0' ? "[" : "[\"");
    for (const char *at = words; *at != '\0'; at++)
        if (*at == ' ')
            buffer_add(out, "\",\"");
        else
            buffer_add_char(out, *at);
    buffer_add(out, *words == '\0' ? "]" : "\"]");
}

static void write_fact(Buffer *out, const Answer *answer, size_t index, const Syntax *syntax) {
    const Fact fact = answer->facts ? answer->facts[index] : (Fact){0};
    if (!fact.value)
        buffer_add(out, syntax->nothing);
    else if (fact.kind == FACT_TEXT || (fact.kind == FACT_NUMBER && strchr(fact.value, '+')))
        syntax->escape(out, fact.value);
    else if (fact.kind == FACT_FLAG)
        buffer_add(out, strcmp(fact.value, "yes") == 0 ? "true" : "false");
    else if (fact.kind == FACT_LIST)
        syntax->write_list(out, fact.value);
    else
        buffer_add(out, fact.value);
}

static void write_csv_header(Buffer *out, const Presentation *how) {
    for (const Field *field = fields_of(how->subject); *field != FIELD_NONE; field++)
        buffer_format(out, "%s%s", *field == FIELD_SOURCE ? "" : ",", field_names[*field]);
    for (size_t i = 0; how->fact_names && how->fact_names[i]; i++)
        buffer_format(out, ",%s", how->fact_names[i]);
    buffer_add_char(out, '\n');
}

void records_write_csv(Buffer *out, const Answer *answer, const Presentation *how) {
    static const Syntax csv = {escape_csv, escape_csv, "", ""};
    if (answer->first)
        write_csv_header(out, how);
    for (const Field *field = fields_of(how->subject); *field != FIELD_NONE; field++) {
        buffer_add(out, *field == FIELD_SOURCE ? "" : ",");
        write_value(out, answer, *field, &csv);
    }
    for (size_t i = 0; how->fact_names && how->fact_names[i]; i++) {
        buffer_add_char(out, ',');
        write_fact(out, answer, i, &csv);
    }
    buffer_add_char(out, '\n');
}

static void write_json_name(Buffer *out, const char *name, bool first) {
    buffer_add(out, first ? "{\"" : ",\"");
    buffer_add(out, name);
    buffer_add(out, "\":");
}

void records_write_json(Buffer *out, const Answer *answer, const Presentation *how) {
    static const Syntax json = {escape_json, write_json_list, "\"", "null"};
    for (const Field *field = fields_of(how->subject); *field != FIELD_NONE; field++) {
        write_json_name(out, field_names[*field], *field == FIELD_SOURCE);
        write_value(out, answer, *field, &json);
    }
    for (size_t i = 0; how->fact_names && how->fact_names[i]; i++) {
        write_json_name(out, how->fact_names[i], false);
        write_fact(out, answer, i, &json);
    }
    if (answer->error) {
        write_json_name(out, "error", false);
        escape_json(out, answer->error);
    }
    buffer_add(out, "}\n");
}
