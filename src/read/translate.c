#include "read/translate.h"

typedef struct Spelling {
    const char *bytes, *symbols;
} Spelling;

// clang-format off
/* The first that matches counts. */
static const Spelling spellings[] = {
    /* Box-drawing verticals: light, heavy, double, and four dashed. */
    {"\xE2\x94\x82", "|"}, {"\xE2\x94\x83", "|"}, {"\xE2\x95\x91", "|"}, {"\xE2\x94\x86", "|"},
    {"\xE2\x94\x8A", "|"}, {"\xE2\x95\x8E", "|"}, {"\xE2\x94\x87", "|"},
    /* The rest of box drawing, by the first two of its three bytes. */
    {"\xE2\x94", "~"}, {"\xE2\x95", "~"},
    /* Blanks: middle dot, bullet, ellipsis, en dash, em dash, minus, white square. */
    {"\xC2\xB7", "."}, {"\xE2\x80\xA2", "."}, {"\xE2\x80\xA6", "..."}, {"\xE2\x80\x93", "-"},
    {"\xE2\x80\x94", "-"}, {"\xE2\x88\x92", "-"}, {"\xE2\x96\xA1", "."},
    /* Spaces: no-break, narrow no-break, thin, figure, ideographic. */
    {"\xC2\xA0", " "}, {"\xE2\x80\xAF", " "}, {"\xE2\x80\x89", " "}, {"\xE2\x80\x87", " "},
    {"\xE3\x80\x80", " "},
    /* Full-width digits, full stop and comma. */
    {"０", "0"}, {"１", "1"}, {"２", "2"}, {"３", "3"}, {"４", "4"}, {"５", "5"}, {"６", "6"},
    {"７", "7"}, {"８", "8"}, {"９", "9"}, {"．", "."}, {"，", ","},
    /* Curly quotes. */
    {"\xE2\x80\x98", "'"}, {"\xE2\x80\x99", "'"}, {"\xE2\x80\x9C", "\""}, {"\xE2\x80\x9D", "\""},
    /* No width: byte-order marks, the zero-width space, page break, the DOS end of file. */
    {"\xEF\xBB\xBF", ""}, {"\xFF\xFE", ""}, {"\xFE\xFF", ""}, {"\xE2\x80\x8B", ""}, {"\f", ""},
    {"\x1A", ""},
    /* Middle dot, ellipsis and no-break space as Windows saves them in one byte. */
    {"\xB7", "."}, {"\x85", "..."}, {"\xA0", " "},
    /* The vertical and the left T of our own boxes, as Windows saves them in UTF-16. */
    {"\x02\x25", "|"}, {"\x1C\x25", "~"},
};
// clang-format on

static const Spelling *find_spelling(Span bytes) {
    for (size_t i = 0; i < sizeof spellings / sizeof spellings[0]; i++)
        if (span_starts_with(bytes, spellings[i].bytes))
            return &spellings[i];
    return NULL;
}

/* The bytes that continue a UTF-8 character belong to it, whatever they would mean alone. */
static const char *skip_character(Span bytes) {
    const unsigned char lead = (unsigned char)*bytes.at++;
    unsigned left = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC2 ? 1 : 0;
    for (; left > 0 && bytes.at < bytes.end && (*bytes.at & 0xC0) == 0x80; left--)
        bytes.at++;
    return bytes.at;
}

/* Past a terminal's colour code, ESC [ numbers m, if one starts here. */
static const char *skip_colour(Span bytes) {
    if (!span_starts_with(bytes, "\x1B["))
        return bytes.at;
    const char *at = bytes.at + 2;
    while (at < bytes.end && (symbol_is_numeral(*at) || *at == ';'))
        at++;
    return at < bytes.end && *at == 'm' ? at + 1 : bytes.at;
}

/* Consumes one character that is not printable ASCII, and returns its symbols. */
static const char *translate_special(Span *bytes, size_t *control_bytes) {
    static const char other[] = {SYMBOL_OTHER, '\0'};
    const char *past_colour = skip_colour(*bytes);
    if (past_colour != bytes->at) {
        bytes->at = past_colour;
        return "";
    }
    const Spelling *spelling = find_spelling(*bytes);
    const char *past_spelling = spelling ? bytes->at + strlen(spelling->bytes) : bytes->at;
    const char *past_character = skip_character(*bytes);
    *control_bytes += !spelling && (unsigned char)*bytes->at < ' ';
    bytes->at = past_spelling > past_character ? past_spelling : past_character;
    return spelling ? spelling->symbols : other;
}

size_t translate_bytes(Span bytes, char *symbols, size_t capacity, size_t *control_bytes) {
    size_t size = 0;
    while (bytes.at < bytes.end && size < capacity) {
        if ((*bytes.at >= ' ' && *bytes.at <= '~') || *bytes.at == '\t')
            symbols[size++] = *bytes.at++;
        else if (*bytes.at == '\0') /* without its NULs, ASCII in UTF-16 is ASCII */
            bytes.at++;
        else
            for (const char *s = translate_special(&bytes, control_bytes); *s && size < capacity;)
                symbols[size++] = *s++;
    }
    return size;
}
