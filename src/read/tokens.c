#include "read/tokens.h"

static bool ends_word(Span rest) {
    return rest.at == rest.end || symbol_is_one_of(*rest.at, " \t,;|]})\"'");
}

/* Past `FILE:LINE` and a tab, as --with-source prints them. */
static const char *skip_source(Span line) {
    const char *tab = span_find(line, '\t');
    return tab < line.end && span_find_line_number((Span){line.at, tab}) < tab ? tab + 1 : line.at;
}

Span trim_comment(Span line) {
    for (const char *at = skip_source(line); at < line.end; at++) {
        const bool after_space = at > line.at && symbol_is_space(at[-1]);
        if (*at == '#' || (*at == '%' && after_space) ||
            (*at == '/' && span_starts_with((Span){at, line.end}, "//")))
            return (Span){line.at, at};
    }
    return line;
}

/* Past `Row 3`, `r3`, a letter from A to J, or a number that is marked as one: `3)`, `3:`. */
static const char *skip_row_name(Span line) {
    if (span_size(line) < 2)
        return line.at;
    if (symbol_is_numeral(line.at[0]))
        return symbol_is_one_of(line.at[1], "):") ? line.at + 1 : line.at;
    const int letter = *line.at | ('a' - 'A');
    if (letter >= 'a' && letter <= 'j')
        return line.at + 1;
    if (letter != 'r')
        return line.at;
    const char *number = line.at + (span_starts_with_word(line, "row") ? strlen("row") : 1);
    number += number < line.end && *number == ' ';
    return number < line.end && symbol_is_numeral(*number) ? number + 1 : line.at;
}

static Span without_label(Span line, Trimmed *trimmed) {
    line.at = skip_source(line);
    Span rest = line;
    while (rest.at < rest.end && symbol_is_one_of(*rest.at, " \"'>|"))
        rest.at++;

    const char *at = skip_row_name(rest);
    if (at > rest.at && at < line.end && symbol_is_one_of(*at, " \t,;|:=)\"'")) {
        while (at < line.end && symbol_is_one_of(*at, " \"'"))
            at++;
        return (Span){at + (at < line.end && symbol_is_one_of(*at, "\t,;:=)")), line.end};
    }

    for (at = rest.at; at < line.end && *at != ':' && *at != '=';)
        at++;
    trimmed->worded_label = at < line.end && at > rest.at &&
                            (at[-1] == '"' || symbols_have_letter((Span){rest.at, at}));
    return trimmed->worded_label ? (Span){at + 1, line.end} : line;
}

/* `3. ` or `- ` before nine cells marks an item of a list; anywhere else it is cells itself. */
static Span without_list_mark(Span line) {
    Span rest = span_trim(line);
    if (span_size(rest) > 2 && symbol_is_digit(rest.at[0]) && rest.at[1] == '.' &&
        rest.at[2] == ' ')
        rest.at += 2;
    else if (span_starts_with(rest, "- ") && !span_has((Span){rest.at + 1, rest.end}, '-'))
        rest.at += 1;
    else
        return line;
    size_t cells = 0;
    for (const char *at = rest.at; at < rest.end; at++)
        cells += symbol_is_cell(*at);
    return cells == SIDE ? (Span){rest.at, line.end} : line;
}

/* Whether the dots of the line are decimal points, as in `5.0,3.0` or NumPy's `5. 3. 0.`. */
static bool has_decimals(Span line) {
    size_t points = 0;
    bool zero_follows = false;
    for (const char *at = line.at; at < line.end; at++) {
        if (*at != '.')
            continue;
        if (at == line.at || !symbol_is_numeral(at[-1]) ||
            (at - 1 > line.at && symbol_is_cell(at[-2])) ||
            (at + 1 < line.end && symbol_is_digit(at[1])))
            return false;
        points++;
        zero_follows |= at + 1 < line.end && at[1] == '0';
    }
    return points >= SIDE || zero_follows;
}

/* Past the fraction of a whole number: `.`, `.0` or `.000e+00`. */
static const char *skip_fraction(Span rest) {
    const char *at = rest.at + 1;
    while (at < rest.end && *at == '0')
        at++;
    if (span_starts_with((Span){at, rest.end}, "e+00"))
        at += strlen("e+00");
    return ends_word((Span){at, rest.end}) ? at : rest.at;
}

/* Past a word that programs write for a blank. Outside a list, -1 is a blank and a digit. */
static const char *skip_null(Span rest, bool is_list) {
    static const char *const nulls[] = {"null", "none", "nil", "nan", "na", "-1"};
    if (!symbol_is_one_of(*rest.at, is_list ? "nN-" : "nN"))
        return rest.at;
    for (size_t i = 0; i < sizeof nulls / sizeof nulls[0]; i++)
        if (span_starts_with_word(rest, nulls[i]) &&
            ends_word((Span){rest.at + strlen(nulls[i]), rest.end}))
            return rest.at + strlen(nulls[i]);
    return rest.at;
}

/* As Markdown writes it. */
static bool is_bold_digit(Span rest) {
    return span_starts_with(rest, "**") && span_size(rest) >= strlen("**5**") &&
           symbol_is_digit(rest.at[2]) && span_starts_with((Span){rest.at + 3, rest.end}, "**") &&
           ends_word((Span){rest.at + strlen("**5**"), rest.end});
}

/* Indented JSON has a line for each cell, and there no separator shows an empty one. */
static bool is_empty_string(Span line) {
    Span text = span_trim(line);
    text.end -= text.at < text.end && text.end[-1] == ',';
    return span_size(text) >= 2 && *text.at == '"' && text.end[-1] == '"' && span_size(text) <= 3 &&
           symbol_is_one_of(text.at[1], "\" ");
}

/* Words after a whole row or puzzle, or the row's letter again, are a remark on it. */
static bool is_remark(Span rest, size_t cells_before) {
    const Span remark = span_trim(rest);
    const int letter = *remark.at | ('a' - 'A');
    if (cells_before != SIDE && cells_before != CELL_COUNT)
        return false;
    return span_size(remark) == 1 ? letter >= 'a' && letter <= 'j'
                                  : symbols_have_letter((Span){remark.at + 1, remark.end});
}

static void note_foreign(Trimmed *trimmed, const char *at) {
    if (trimmed->foreign++ == 0)
        trimmed->first_foreign = at;
    trimmed->mixed_foreign |= *at != *trimmed->first_foreign;
}

/* What a line is doing with its symbols, and how far it has been copied. */
typedef struct Copy {
    Span rest;
    bool is_list, decimals;
    bool at_word_start;
    size_t cells, fields; /* that are complete */
} Copy;

/* Consumes a symbol or a few, and returns the one symbol that they stand for, or 0 for none. */
static char next_symbol(Copy *copy) {
    Span *rest = &copy->rest;
    const char symbol = *rest->at;
    const char *start = rest->at;
    if (copy->at_word_start && is_bold_digit(*rest)) {
        rest->at += strlen("**5**");
        return start[2];
    }
    if (copy->at_word_start)
        rest->at = skip_null(*rest, copy->is_list);
    if (rest->at > start)
        return '.';
    if (copy->decimals && symbol == '.')
        rest->at = skip_fraction(*rest);
    if (rest->at > start)
        return '\0';
    rest->at++;
    if (symbol_is_cell(symbol))
        return symbol;
    const char next = (char)(rest->at < rest->end ? *rest->at : '\0');
    if (symbol == 'u' && copy->at_word_start && symbol_is_digit(next))
        return '\0'; /* SudoCue's mark for a digit that the player placed */
    if (symbol == '\\' && next == 'n')
        rest->at++; /* a line end within a string */
    if (symbol_is_one_of(symbol, "\"'`"))
        return '\0';
    if (symbol_is_one_of(symbol, "[]{}()/\\+>"))
        return ' ';
    return (char)(symbol_is_one_of(symbol, "!:") ? '|' : symbol);
}

static void copy_symbols(Span line, Trimmed *trimmed) {
    Copy copy = {line, span_has(line, ',') || span_has(line, ';'), has_decimals(line), true, 0, 0};
    while (copy.rest.at < copy.rest.end && trimmed->size < TRIMMED_CAPACITY) {
        const Span here = copy.rest;
        const char symbol = next_symbol(&copy);
        if (symbol == '\0')
            continue;
        const bool is_cell = symbol_is_cell(symbol);
        const bool separates = !is_cell && symbol_is_one_of(symbol, " \t,;|");
        if (!is_cell && !separates) {
            if (trimmed->foreign == 0 && copy.at_word_start &&
                is_remark(here, copy.fields >= SIDE && copy.cells <= SIDE ? SIDE : copy.cells)) {
                trimmed->had_remark = true;
                return;
            }
            note_foreign(trimmed, here.at);
        }
        copy.cells += is_cell;
        copy.fields += separates && symbol != ' ' && symbol != '|';
        copy.at_word_start = separates;
        trimmed->verbatim &= symbol == *here.at;
        trimmed->text[trimmed->size++] = symbol;
    }
}

void trim_row(Span line, Trimmed *trimmed) {
    trimmed->size = trimmed->foreign = 0;
    trimmed->worded_label = trimmed->had_remark = trimmed->mixed_foreign = false;
    trimmed->first_foreign = NULL;
    const Span cells = without_list_mark(without_label(trim_comment(line), trimmed));
    trimmed->verbatim = cells.at == line.at;
    if (is_empty_string(cells))
        trimmed->text[trimmed->size++] = '.';
    else
        copy_symbols(cells, trimmed);
}
