#include "read/classify.h"

#include "read/cells.h"
#include "read/grid.h"
#include "read/tokens.h"

/* A list in brackets with fewer cells is an index or a size, not a row. */
enum { SHORTEST_LIST = SIDE - 2 };

static bool is_year(Span number) {
    return span_size(number) == 4 &&
           (span_starts_with(number, "19") || span_starts_with(number, "20"));
}

/* Three numbers between two equal signs, with a year at one end. A time may follow. */
static bool is_date(Span text) {
    Span parts[3];
    const char *at = text.at;
    for (unsigned i = 0; i < 3; i++) {
        parts[i] = (Span){at, span_skip_numerals((Span){at, text.end})};
        if (at == parts[i].end || (i < 2 && parts[i].end == text.end))
            return false;
        at = parts[i].end + (i < 2);
    }
    return symbol_is_one_of(*parts[0].end, "-./") && *parts[0].end == *parts[1].end &&
           (is_year(parts[0]) || is_year(parts[2]));
}

/* FILE:LINE, as it heads a grid. A file's name can be all numerals. */
static bool is_source(Span text) {
    const char *colon = span_find_line_number(text);
    return colon < text.end && colon == span_find(text, ':');
}

/* Such as a time of 0.0123456 seconds. No row has both dots and zeros for blanks. */
static bool is_decimal(Span text) {
    const char *point = span_skip_numerals(text);
    return point > text.at && point + 1 < text.end && *point == '.' &&
           span_skip_numerals((Span){point + 1, text.end}) == text.end && span_has(text, '0');
}

static bool is_figure(Span text) {
    return is_date(text) || is_decimal(text) || is_source(text);
}

static void note_columns(Span text, Row *row) {
    while (span_size(text) > SIDE && text.end[-1] == ' ')
        text.end--;
    if (span_size(text) > SIDE)
        return;
    for (const char *at = text.at; at < text.end; at++)
        if (*at != ' ' && !symbol_is_digit(*at))
            return;
    memset(row->columns, ' ', SIDE);
    memcpy(row->columns, text.at, span_size(text));
    row->fits_by_column = true;
    row->has_space = span_has(text, ' ');
}

bool classify_clean_row(Span text, Row *row) {
    if (span_size(text) != SIDE)
        return false;
    for (const char *at = text.at; at < text.end; at++)
        if (!symbol_is_cell(*at))
            return false;
    memset(row, 0, offsetof(Row, cells));
    cells_read_columns(text.at, row);
    row->symbols = SIDE;
    row->words = 1;
    row->may_be_title = (row->blanks & (BLANK_DOT | BLANK_DASH)) && is_figure(text);
    if (!row->blanks)
        note_columns(text, row);
    return true;
}

/* A line with foreign characters is text, unless they are all that is wrong with it. */
static RowKind judge_foreign(const Trimmed *trimmed, Row *row) {
    const unsigned foreign = (unsigned)trimmed->foreign;
    const bool few = foreign <= 2 || !trimmed->mixed_foreign;
    const bool mostly_cells = row->givens > 0 && row->blanks && 2 * foreign <= row->symbols;
    row->may_be_title = true;
    if (row->count + SIDE >= CELL_COUNT && row->givens >= SIDE &&
        (few || (mostly_cells && 4 * foreign <= row->symbols && row->count < 2 * CELL_COUNT)))
        return ROW_OF_PUZZLE;
    if ((row->count == SIDE && (few || row->has_word_for_cell)) ||
        (row->count == SIDE + 1 && foreign == 1))
        return ROW_OF_GRID;
    return row_is_of_larger_board(row->count) && mostly_cells ? ROW_OF_GRID : ROW_TEXT;
}

/* A line without digits can be an empty row, or a border drawn with a symbol that is also a blank.
 * Those that could be rows go to the block, which knows what blank the other rows use. */
static RowKind judge_without_digits(const Row *row) {
    if (blanks_count(row->blanks) > 1)
        return ROW_BORDER;
    if (row->blanks == BLANK_UNWRITTEN)
        return row->count >= SIDE && row->count <= WIDEST_ROW ? ROW_OF_GRID : ROW_BORDER;
    const bool drawn = (row->blanks & BLANKS_THAT_DRAW_LINES) != 0;
    if (row->count + 1 >= CELL_COUNT && row->count <= CELL_COUNT + 1 && !drawn)
        return ROW_OF_PUZZLE;
    const bool whole = row->count == SIDE || grid_is_wrapped_at(row->count);
    const bool near = row->count == SIDE - 1 || row->count == SIDE + 1;
    return whole || (near && !drawn) ? ROW_OF_GRID : ROW_BORDER;
}

static RowKind judge(const Trimmed *trimmed, Row *row) {
    const Span text = {trimmed->text, trimmed->text + trimmed->size};
    const bool has_digits = row->givens > 0 || (row->blanks & BLANK_ZERO);
    const bool near_row = row->count + 1 >= SIDE && row->count <= SIDE + 1;
    if (trimmed->worded_label && !near_row && !row_is_near_puzzle(row))
        return ROW_TEXT;
    if (trimmed->foreign > 0)
        return has_digits || symbols_have_letter(text) ? judge_foreign(trimmed, row) : ROW_BORDER;
    if (!has_digits) {
        const RowKind kind = judge_without_digits(row);
        return kind == ROW_BORDER && trimmed->had_remark ? ROW_TEXT : kind;
    }
    if (row->count <= WIDEST_ROW)
        return ROW_OF_GRID;
    const bool is_banner =
        row->count != CELL_COUNT && row->givens <= 4 && (row->blanks & BLANKS_THAT_DRAW_LINES);
    return is_banner ? ROW_TEXT : ROW_OF_PUZZLE;
}

RowKind classify_line(Span text, Span line, Row *row) {
    memset(row, 0, offsetof(Row, cells));
    Trimmed trimmed;
    trim_row(text, &trimmed);
    const Span cells = {trimmed.text, trimmed.text + trimmed.size};
    if (trimmed.foreign > 0) {
        row->foreign = *trimmed.first_foreign;
        row->foreign_column = (size_t)(trimmed.first_foreign - line.at) + 1;
    }
    cells_read(cells, row);
    if (trimmed.verbatim)
        note_columns(cells, row);
    row->is_number = !row->pencil_marks && !(row->blanks & ~BLANK_ZERO);
    row->may_be_title = trimmed.worded_label || trimmed.had_remark || is_figure(span_trim(text));

    const RowKind kind = judge(&trimmed, row);
    return kind == ROW_BORDER && span_size(span_trim(text)) == 0 ? ROW_EMPTY : kind;
}

RowKind classify_list(Span *rest, Span line, Row *row) {
    const char *open = NULL;
    for (const char *at = rest->at; at < rest->end; at++) {
        if (*at == '[' || *at == '{' || *at == '(')
            open = at;
        if (!open || (*at != ']' && *at != '}' && *at != ')'))
            continue;
        const Span list = {open + 1, at};
        open = NULL;
        if (span_size(list) < SHORTEST_LIST)
            continue;
        const RowKind kind = classify_line(list, line, row);
        /* A word with no separators in round brackets is more likely a remark, or pencil marks. */
        const bool is_list = row->words > 1 || row->count > row->symbols || *at == ']';
        if (kind >= ROW_OF_GRID && row->count >= SHORTEST_LIST && is_list &&
            (!row->may_be_title || (row->foreign && row->count == SIDE))) {
            rest->at = at + 1;
            return kind;
        }
    }
    return ROW_TEXT;
}
