#include "records/csv_fields.h"

#include <ctype.h>

typedef struct CsvField {
    Span text;        /* within its quotes, if it has any */
    const char *next; /* what follows it: in a sound record, a separator or the line's end */
    bool is_quoted;
    bool is_sound; /* its quote is closed, and nothing but spaces follows that */
} CsvField;

static CsvField field_at(Window window, const char *at, char separator) {
    while (at < window.end && *at == ' ')
        at++;
    if (at == window.end || *at != '"') {
        const char *end = scan_to(window, at, (char[]){'\r', '\n', separator, '\0'});
        return (CsvField){{at, end}, end, .is_sound = true};
    }
    const char *quote = span_find((Span){at + 1, window.end}, '"');
    while (window.end - quote > 1 && quote[1] == '"')
        quote = span_find((Span){quote + 2, window.end}, '"');
    const char *next = quote < window.end ? scan_past(window, quote + 1, " ") : quote;
    const bool ends_well = scan_is_line_end(window, next) || (separator && *next == separator);
    return (CsvField){{at + 1, quote}, next, true, quote < window.end && ends_well};
}

static bool is_last(Window window, const CsvField *field) {
    return !field->is_sound || scan_is_line_end(window, field->next);
}

/* Within quotes, two quotes stand for one. */
static Span unquote(const CsvField *field, Buffer *decoded) {
    if (!field->is_quoted || !span_has(field->text, '"'))
        return field->text;
    decoded->size = 0;
    for (const char *at = field->text.at; at < field->text.end; at += 1 + (*at == '"'))
        buffer_add_char(decoded, *at);
    const char *text = buffer_string(decoded);
    return (Span){text, decoded->failed ? text : text + decoded->size};
}

/* The header */

/* NumPy writes a header as a comment: `# puzzle,solution`. */
static bool has_name(const CsvField *field, Column *column) {
    Span name = span_trim(unquote(field, &column->decoded));
    if (span_starts_with(name, "#") && *column->name != '#')
        name = span_trim((Span){name.at + 1, name.end});
    return span_is(name, column->name);
}

/* A line read as a header, with one separator. */
typedef struct CsvHeader {
    const char *end;
    CsvShape shape;
    size_t found; /* how many of the columns it names */
    size_t numbers[MOST_COLUMNS], times[MOST_COLUMNS];
} CsvHeader;

static CsvHeader try_header(Window window, char separator, Columns *columns) {
    CsvHeader header = {.shape = {.has_header = true, .separator = separator}};
    for (const char *at = window.at;;) {
        const CsvField field = field_at(window, at, separator);
        header.shape.width++;
        for (size_t i = 0; i < columns->count && field.is_sound; i++)
            if (columns->list[i].is_named && has_name(&field, &columns->list[i])) {
                header.found += header.times[i]++ == 0;
                header.numbers[i] = header.shape.width;
            }
        if (is_last(window, &field)) {
            header.end = scan_past_line(window, field.next);
            return header;
        }
        at = field.next + 1;
    }
}

static void list_names(Window window, char separator, Buffer *message) {
    for (const char *at = window.at;;) {
        const CsvField field = field_at(window, at, separator);
        column_list_name(message, span_trim(field.text), at == window.at);
        if (is_last(window, &field))
            return;
        at = field.next + 1;
    }
}

/* The separator is the one that brings out the names asked for, or else the most fields. */
const char *csv_fields_read_header(Window window, CsvShape *shape, Columns *columns,
                                   Buffer *fault) {
    CsvHeader best = {0};
    for (const char *separator = "\t,;|"; *separator != '\0'; separator++) {
        const CsvHeader header = try_header(window, *separator, columns);
        if (!header.end)
            return NULL;
        if (header.found > best.found ||
            (header.found == best.found && header.shape.width > best.shape.width))
            best = header;
    }
    *shape = best.shape;
    if (shape->width == 1)
        shape->separator = '\0';
    for (size_t i = 0; i < columns->count && fault->size == 0; i++) {
        Column *column = &columns->list[i];
        if (column->is_named)
            column->number = best.numbers[i];
        if (column->is_named && best.times[i] != 1) {
            buffer_format(fault, "%s column '%s'; the header has ",
                          best.times[i] == 0 ? "no" : "more than one", column->name);
            list_names(window, shape->separator, fault);
        }
    }
    return best.end;
}

/* A record */

/* Whether no two characters stand together but for a comma or a space: `5,3,0,0,7`. */
static bool is_list_of_characters(Span line) {
    for (; span_size(line) > 1; line.at++)
        if (line.at[0] != ',' && line.at[0] != ' ' && line.at[1] != ',' && line.at[1] != ' ')
            return false;
    return true;
}

/*
 * With no header, each record is judged alone, so that a damaged one cannot mislead us about the
 * others. Its separator is a tab if it has one, and otherwise the first comma or semicolon. But the
 * first column may be all there is, a line of plain text, and then these commas part no fields:
 *
 *     Sure, here it is: ...        [[5,3,0],[6,0,0]]        5,3,0,6,0,0
 */
static char own_separator(Window window, size_t width) {
    const CsvField first = field_at(window, window.at, '\t');
    if (first.next < window.end && *first.next == '\t')
        return '\t';
    if (first.is_quoted)
        return first.next < window.end && *first.next == ';' ? ';' : ',';
    const Span line = first.text;
    if (width == 1 && is_list_of_characters(line))
        return '\0';
    for (const char *at = line.at; (at = scan_to(window, at, ",;[\r\n")) < line.end; at++) {
        if (*at == '[' && width == 1 && !span_has((Span){line.at, at}, ']'))
            return '\0';
        const bool is_prose = line.end - at > 2 && at[1] == ' ' && isalpha((unsigned char)at[2]);
        if (*at != '[' && !(is_prose && width == 1))
            return *at;
    }
    return '\0';
}

static size_t count_fields(Span line, char separator) {
    size_t count = 1;
    for (; line.at < line.end; line.at++)
        count += *line.at == separator;
    return count;
}

/* A quote that was never closed must not take the later records with it. So the record ends with
 * the line of that quote, and any lines after it that have fewer fields than the header. */
static const char *past_broken_field(Window window, const CsvField *field, const CsvShape *shape) {
    const char *end = scan_past_line(window, field->text.at);
    while (shape->has_header && end && end < field->text.end) {
        const Span line = {end, scan_to(window, end, "\r\n")};
        if (line.end > field->text.end || count_fields(line, shape->separator) >= shape->width)
            break;
        end = scan_past_line(window, line.end);
    }
    return end;
}

CsvCut csv_fields_pick(Window window, const CsvShape *shape, Columns *columns) {
    char separator = shape->separator;
    if (!shape->has_header)
        separator = own_separator(window, shape->width);
    CsvField field;
    size_t count = 0;
    size_t last_filled = 0;
    for (const char *at = window.at;; at = field.next + 1) {
        field = field_at(window, at, separator);
        if (field.next == window.end && !window.is_final)
            return (CsvCut){.awaits_quote = field.is_quoted && field.text.end == window.end};
        count++;
        last_filled = span_size(field.text) > 0 ? count : last_filled;
        for (size_t i = 0; i < columns->count; i++)
            if (columns->list[i].number == count)
                columns->list[i].text = unquote(&field, &columns->list[i].decoded);
        if (is_last(window, &field))
            break;
    }
    if (!field.is_sound) {
        column_fail_all(columns, "a quote is not closed, or text follows the closing quote");
        return (CsvCut){.end = past_broken_field(window, &field, shape)};
    }
    for (size_t i = 0; i < columns->count; i++)
        if (columns->list[i].number > count)
            buffer_format(&columns->list[i].fault, "no column '%s': the record has %zu field%s",
                          columns->list[i].name, count, count == 1 ? "" : "s");
    return (CsvCut){scan_past_line(window, field.next),
                    .is_ragged =
                        shape->has_header && (count < shape->width || last_filled > shape->width)};
}
