#include "read/cells.h"

static bool is_separator(char symbol) {
    return symbol_is_space(symbol) || symbol == ',' || symbol == ';' || symbol == '|';
}

static void clear_cells(Row *row) {
    row->count = row->givens = 0;
    row->blanks = 0;
}

static void add_cell(Row *row, char symbol) {
    if (row->count < CELL_COUNT)
        row->cells[row->count] = symbol_candidates(symbol);
    row->count++;
    row->givens += symbol_is_digit(symbol);
    row->blanks |= symbol == ' ' ? BLANK_UNWRITTEN : symbol_blank(symbol);
}

void cells_read_columns(const char columns[SIDE], Row *row) {
    clear_cells(row);
    for (unsigned i = 0; i < SIDE; i++)
        add_cell(row, columns[i]);
}

/* Words */

static Span next_word(Span *rest) {
    while (rest->at < rest->end && is_separator(*rest->at))
        rest->at++;
    const char *start = rest->at;
    while (rest->at < rest->end && !is_separator(*rest->at))
        rest->at++;
    return (Span){start, rest->at};
}

/* Each symbol is a cell. Returns the size of the longest word. */
static size_t read_symbols(Span text, Row *row) {
    size_t longest = 0;
    for (Span word = next_word(&text); word.at < word.end; word = next_word(&text)) {
        row->words++;
        longest = span_size(word) > longest ? span_size(word) : longest;
        for (const char *at = word.at; at < word.end; at++)
            add_cell(row, *at);
    }
    row->symbols = row->count;
    return longest;
}

/* The digits of a word, or none if it has any other symbol or a digit twice. */
static Candidates marks_of(Span word, bool must_ascend) {
    Candidates marks = NO_CANDIDATES;
    for (const char *at = word.at; at < word.end; at++) {
        const Candidates digit = symbol_candidates(*at);
        if (!symbol_is_digit(*at) || (marks & digit) || (must_ascend && digit < marks))
            return NO_CANDIDATES;
        marks |= digit;
    }
    return marks;
}

/* Each word is a cell's candidates. A full grid in nine words would pass for that too, so with
 * that many digits they must be in order. */
static bool read_pencil_marks(Span text, Row *row) {
    enum { FEWEST_WORDS = SIDE - 2, MOST_WORDS = SIDE + 2 };
    if (row->words < FEWEST_WORDS || row->words > MOST_WORDS || row->symbols == SIDE ||
        row->symbols == row->words)
        return false;
    const bool must_ascend = row->symbols > CELL_COUNT - SIDE;
    Candidates marks[MOST_WORDS];
    for (unsigned i = 0; i < row->words; i++) {
        /* A blank among pencil marks is for the grid to judge: a slip, or a player's open cell. */
        const Span word = next_word(&text);
        const bool is_blank =
            (must_ascend || row->words == SIDE) && span_size(word) == 1 && symbol_blank(*word.at);
        marks[i] = is_blank ? ALL_CANDIDATES : marks_of(word, must_ascend);
        if (marks[i] == NO_CANDIDATES)
            return false;
    }
    memcpy(row->cells, marks, row->words * sizeof marks[0]);
    row->count = row->givens = row->words;
    row->pencil_marks = true;
    return true;
}

/* Fields */

typedef struct Fields {
    unsigned count, written;
    unsigned long_ones; /* those with more than one symbol */
    unsigned first_written, last_written;
    unsigned shortest, longest; /* of the written ones, in symbols */
} Fields;

/* The text between separators. There is one field more than there are separators, so an empty
 * rest can still hold a last one. */
typedef struct Splitter {
    Span rest;
    char separator;
    bool done;
} Splitter;

static Span next_field(Splitter *splitter) {
    const Span field = {splitter->rest.at, span_find(splitter->rest, splitter->separator)};
    splitter->done = field.end == splitter->rest.end;
    splitter->rest.at = field.end + !splitter->done;
    return field;
}

static Fields measure_fields(Span text, char separator) {
    Fields fields = {.shortest = UINT16_MAX};
    for (Splitter splitter = {text, separator, false}; !splitter.done; fields.count++) {
        const Span field = next_field(&splitter);
        unsigned size = 0;
        for (const char *at = field.at; at < field.end; at++)
            size += !is_separator(*at);
        if (size == 0)
            continue;
        if (fields.written++ == 0)
            fields.first_written = fields.count;
        fields.last_written = fields.count;
        fields.long_ones += size > 1;
        fields.shortest = size < fields.shortest ? size : fields.shortest;
        fields.longest = size > fields.longest ? size : fields.longest;
    }
    return fields;
}

/* Each field is a cell, and an empty one a blank. */
static void read_fields(Span text, char separator, bool skip_zero_width, Row *row) {
    clear_cells(row);
    for (Splitter splitter = {text, separator, false}; !splitter.done;) {
        Span field = next_field(&splitter);
        if (skip_zero_width && field.at == field.end)
            continue;
        const Span word = next_word(&field);
        add_cell(row, (char)(word.at < word.end ? *word.at : ' '));
    }
}

/* Empty fields are blanks, unless they only pad cells that are all written out, or follow a
 * comma that ends a line of a list. */
static bool empty_fields_are_blanks(const Fields *fields, const Row *row) {
    const bool together = fields->last_written - fields->first_written + 1 == fields->written;
    if (fields->written == SIDE && (together || (row->blanks && fields->count > SIDE + 1)))
        return false;
    if (together && fields->first_written == 0 && fields->written + 1 == fields->count)
        return !row->blanks && (fields->count == SIDE || fields->count == CELL_COUNT);
    return true;
}

static void read_separated(Span text, char separator, Row *row) {
    const Fields fields = measure_fields(text, separator);
    if (fields.longest <= 1) {
        if (empty_fields_are_blanks(&fields, row))
            read_fields(text, separator, false, row);
        return;
    }
    if (fields.count == SIDE && fields.long_ones == 1 && fields.written > 1 && row->foreign) {
        read_fields(text, separator, false, row);
        row->has_word_for_cell = true;
        return;
    }
    if (fields.shortest == fields.longest && fields.longest % BOX_SIDE == 0)
        return; /* triads or rows */
    if (fields.written == 1 && fields.count != SIDE)
        return; /* a row in the first column, or indented with tabs */
    /* A field such as 10 makes a bad row, even where the symbols add up to a good one. */
    for (unsigned empty = fields.written; empty < fields.count; empty++)
        add_cell(row, ' ');
    if (row->count == SIDE || row->count == CELL_COUNT)
        row->count = fields.count;
}

/* Bars */

/* Reads three cells by their columns in a box `width` wide, where the text starts `shift` columns
 * in. False if a digit stands between the places of two cells. */
static bool read_box(Span box, ptrdiff_t shift, ptrdiff_t width, char cells[BOX_SIDE]) {
    const ptrdiff_t pitch = (width + 1) / BOX_SIDE;
    const ptrdiff_t margin = (width - 1) / 2 - pitch;
    for (const char *at = box.at; at < box.end; at++) {
        if (*at == ' ')
            continue;
        const ptrdiff_t offset = at - box.at + shift - margin;
        if (offset < 0 || offset % pitch != 0 || offset / pitch >= BOX_SIDE)
            return false;
        cells[offset / pitch] = *at;
    }
    return true;
}

/* Three boxes whose blanks are spaces. The middle one gives the width; without a frame, the left
 * one may be indented or lack its margin, and the right one may be cut short. */
static void read_boxes(Span text, bool framed, Row *row) {
    Splitter boxes = {text, '|', false};
    const Span left = next_field(&boxes);
    const Span middle = next_field(&boxes);
    const Span right = next_field(&boxes);
    const ptrdiff_t width = middle.end - middle.at;
    const ptrdiff_t shift = width - (left.end - left.at);
    if (width < BOX_SIDE || width % 2 == 0 || shift > (width > 5))
        return;
    if (framed && (shift != 0 || right.end - right.at != width))
        return;
    char columns[SIDE];
    memset(columns, ' ', SIDE);
    if (read_box(left, shift, width, columns) && read_box(middle, 0, width, columns + BOX_SIDE) &&
        read_box(right, 0, width, columns + SIDE - BOX_SIDE)) {
        cells_read_columns(columns, row);
        row->unsure_blanks = !framed;
    }
}

static void read_barred(Span text, Row *row) {
    const Span trimmed = span_trim(text);
    const bool opens = *trimmed.at == '|';
    const bool closes = trimmed.end[-1] == '|' && span_size(trimmed) > 1;
    const bool padded = span_has(trimmed, ' ');
    const unsigned parts = measure_fields(text, '|').count;
    const bool is_bare = parts == BOX_SIDE || (parts == SIDE && !(padded && opens && closes));
    if (!is_bare)
        text = (Span){opens ? trimmed.at + 1 : text.at, closes ? trimmed.end - 1 : text.end};

    const Fields fields = measure_fields(text, '|');
    if (fields.count == BOX_SIDE && row->symbols < SIDE && !row->blanks)
        read_boxes(text, !is_bare && opens && closes, row);
    else if (fields.longest <= 1 && fields.count > BOX_SIDE + 1 &&
             !(row->symbols == SIDE && row->blanks && fields.count != SIDE + 1))
        read_fields(text, '|', padded && fields.count > SIDE, row);
}

void cells_read(Span text, Row *row) {
    const size_t longest_word = read_symbols(text, row);
    if (longest_word > 1 && read_pencil_marks(text, row))
        return;
    row->uneven = row->count == CELL_COUNT && row->words == SIDE && longest_word != SIDE;
    if (longest_word == 2 && row_is_of_larger_board(row->words)) {
        row->count = row->words; /* a row of a larger board, with numbers up to its size */
        return;
    }
    for (const char *separator = ",;\t"; *separator != '\0'; separator++)
        if (span_has(text, *separator)) {
            read_separated(text, *separator, row);
            return;
        }
    if (span_has(text, '|'))
        read_barred(text, row);
}
