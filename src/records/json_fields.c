#include "records/json_fields.h"

#include <stdio.h>
#include <stdlib.h>

#define WHITE " \t\r\n"

/* The quote that closes a string. No string holds a line end, so a broken one stops there. */
static const char *string_end(Window window, const char *quote) {
    const char *at = scan_to(window, quote + 1, "\"\\\r\n");
    while (at < window.end && *at == '\\')
        at = scan_to(window, at + (scan_is_line_end(window, at + 1) ? 1 : 2), "\"\\\r\n");
    return at;
}

/* An object that is open at the end of a line goes on if the next line looks like more of it.
 * Otherwise it was cut short, and must not take the next record with it. */
static bool goes_on(Window window, const char *next) {
    const char *line = next;
    while (line[-1] == ' ' || line[-1] == '\t')
        line--;
    return *next == '"' || *next == '}' || *next == ']' ||
           next - line > scan_past(window, window.at, " \t") - window.at;
}

const char *json_fields_cut(Window window, bool in_array) {
    const char *start = scan_past(window, window.at, " \t");
    bool may_go_on = *start == '{';
    bool on_first_line = true;
    long depth = 0;
    for (const char *at = start; (at = scan_to(window, at, "\"{}[],\r\n")) < window.end; at++) {
        if (*at == '"') {
            at = string_end(window, at);
            if (!scan_is_line_end(window, at))
                continue;
            may_go_on &= !on_first_line;
        }
        if (scan_is_line_end(window, at)) {
            const char *next = scan_past(window, at, WHITE);
            if (depth > 0 && may_go_on && next == window.end)
                break;
            if (depth <= 0 || !may_go_on || !goes_on(window, next))
                return scan_past_line(window, at);
            on_first_line = false;
            at = next - 1;
        } else if (in_array && depth <= 0 && (*at == ',' || *at == ']')) {
            return at;
        } else {
            depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        }
    }
    return window.is_final ? window.end : NULL;
}

/* The end of the value that starts here, or NULL if it is broken. Within a list or an object, only
 * the quotes and the number of brackets are checked. */
static const char *past_value(Window window, const char *at) {
    if (at < window.end && *at != '"' && *at != '{' && *at != '[') {
        const char *end = scan_to(window, at, "\"{}[],:" WHITE);
        return end > at ? end : NULL;
    }
    for (long depth = 0; (at = scan_to(window, at, "\"{}[]")) < window.end; at++) {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        if (*at == '"')
            at = string_end(window, at);
        if (scan_is_line_end(window, at))
            break;
        if (depth == 0)
            return at + 1;
    }
    return NULL;
}

/* Goes through the members of an object or the items of a list. */
typedef struct Members {
    Window rest;
    char closer; /* 0 for any other value, which has no members */
    bool is_broken;
    size_t count;
    Span key, value; /* a key has its quotes */
} Members;

static Members members_of(Span value) {
    const bool has_members = *value.at == '{' || *value.at == '[';
    return (Members){{value.at + 1, value.end, true},
                     .closer = (char)(!has_members       ? '\0'
                                      : *value.at == '{' ? '}'
                                                         : ']')};
}

/* Passes that character if it comes next. */
static bool take_mark(Window *rest, char mark) {
    rest->at = scan_past(*rest, rest->at, WHITE);
    const bool is_there = rest->at < rest->end && *rest->at == mark;
    rest->at += is_there;
    return is_there;
}

static bool take_value(Window *rest, Span *value) {
    value->at = scan_past(*rest, rest->at, WHITE);
    value->end = past_value(*rest, value->at);
    if (value->end)
        rest->at = value->end;
    return value->end != NULL;
}

static bool next_member(Members *members) {
    Window *rest = &members->rest;
    const bool has_comma = members->count == 0 || take_mark(rest, ',');
    if (!members->closer || take_mark(rest, members->closer)) {
        (void)take_mark(rest, ',');
        members->is_broken = members->closer && scan_past(*rest, rest->at, WHITE) < rest->end;
        return false;
    }
    const bool has_key =
        members->closer == ']' ||
        (take_value(rest, &members->key) && *members->key.at == '"' && take_mark(rest, ':'));
    members->is_broken = !has_comma || !has_key || !take_value(rest, &members->value);
    members->count++;
    return !members->is_broken;
}

/* Adds what follows a backslash, and returns its end. The halves of a surrogate pair stay apart. */
static const char *add_escaped(Buffer *out, Span rest) {
    static const char letters[] = "bfnrt";
    if (*rest.at != 'u' || span_size(rest) < sizeof "XXXX") {
        const char *letter = memchr(letters, *rest.at, sizeof letters - 1);
        buffer_add_bytes(out, letter ? &"\b\f\n\r\t"[letter - letters] : rest.at, 1);
        return rest.at + 1;
    }
    const char digits[] = {rest.at[1], rest.at[2], rest.at[3], rest.at[4], '\0'};
    const unsigned long code = strtoul(digits, NULL, 16);
    const unsigned more = (unsigned)(code >= 0x80) + (code >= 0x800);
    buffer_add_char(out, (char)((more == 0 ? 0 : more == 1 ? 0xC0 : 0xE0) | code >> 6 * more));
    for (unsigned i = more; i > 0; i--)
        buffer_add_char(out, (char)(0x80 | (code >> 6 * (i - 1) & 0x3F)));
    return rest.at + sizeof "XXXX";
}

static Span text_of(Span value, Buffer *decoded) {
    if (span_is(value, "null"))
        return (Span){value.at, value.at};
    if (*value.at == '"')
        value = (Span){value.at + 1, value.end - 1};
    if (!span_has(value, '\\'))
        return value;
    decoded->size = 0;
    while (value.at < value.end) {
        const char *backslash = span_find(value, '\\');
        buffer_add_bytes(decoded, value.at, (size_t)(backslash - value.at));
        value.at = value.end - backslash > 1
                       ? add_escaped(decoded, (Span){backslash + 1, value.end})
                       : value.end;
    }
    const char *text = buffer_string(decoded);
    return (Span){text, decoded->failed ? text : text + decoded->size};
}

/* How much of the path leads to the present member, or 0. A key may have dots of its own. */
static size_t match(const Members *members, const char *path, Column *column) {
    if (!column->is_named)
        return members->count == column->number ? strlen(path) : 0;
    char index[sizeof "18446744073709551615"];
    const Span key =
        members->closer == '}'
            ? text_of(members->key, &column->decoded)
            : (Span){index, index + snprintf(index, sizeof index, "%zu", members->count - 1)};
    const size_t size = span_size(key);
    const bool fits = size <= strlen(path) && memcmp(key.at, path, size) == 0;
    return fits && (path[size] == '\0' || path[size] == '.') ? size : 0;
}

static void say_missing(Span parent, Column *column) {
    buffer_format(&column->fault, "no key '%s'", column->name);
    for (Members members = members_of(parent); members.closer == '}' && next_member(&members);) {
        buffer_add(&column->fault, members.count == 1 ? "; the object has " : "");
        column_list_name(&column->fault, text_of(members.key, &column->decoded),
                         members.count == 1);
    }
}

static void pick(Span value, Column *column) {
    for (const char *path = column->name;; path++) {
        const Span parent = value;
        Members members = members_of(parent);
        size_t longest = 0;
        bool is_repeated = false;
        while (next_member(&members)) {
            const size_t size = match(&members, path, column);
            if (size > 0 && size >= longest) {
                is_repeated = size == longest;
                longest = size;
                value = members.value;
            }
        }
        if (members.is_broken)
            buffer_add(&column->fault, "the JSON is malformed or cut short");
        else if (is_repeated)
            buffer_format(&column->fault, "more than one key '%s'", column->name);
        else if (longest == 0)
            say_missing(parent, column);
        path += longest;
        if (members.is_broken || is_repeated || longest == 0 || *path == '\0')
            break;
    }
    if (column->fault.size == 0 && !column->fault.failed)
        column->text = text_of(value, &column->decoded);
}

void json_fields_pick(Span record, Columns *columns) {
    record = span_trim(record);
    if (!span_starts_with(record, "{") && !span_starts_with(record, "["))
        column_fail_all(columns, "not a JSON object");
    else
        for (size_t i = 0; i < columns->count; i++)
            pick(record, &columns->list[i]);
}
