#include "write/book/paragraph.h"

#include <assert.h>

#include "base/utf8.h"

/* In thousandths: of the size, and of the last try. */
enum { LINE_SPACING = 1200, SHRINK_TO = 960 };

/* As many words as fit, or else as much of the first as fits, and at least one character. */
static Span take_line(const Paragraph *paragraph, const char *text) {
    Span line = {text + strspn(text, " "), NULL};
    int64_t sum = 0;
    for (const char *at = line.at;; at += utf8_next(at).size) {
        if (*at == '\0')
            return (Span){line.at, at};
        if (*at == ' ' && at[-1] != ' ')
            line.end = at;
        sum += font_advance(paragraph->font, utf8_next(at).code, paragraph->lettering.is_bold);
        if (at > line.at && canvas_share(paragraph->lettering.size, sum) > paragraph->width)
            return (Span){line.at, line.end ? line.end : at};
    }
}

static bool has_words(const char *text) {
    return text[strspn(text, " ")] != '\0';
}

/* More than any text has, if a word is broken that should shrink instead. */
static int count_lines(const Paragraph *paragraph) {
    int count = 0;
    for (const char *rest = paragraph->text; has_words(rest); count++) {
        rest = take_line(paragraph, rest).end;
        if (*rest != ' ' && *rest != '\0' && paragraph->lettering.size > paragraph->breaking_size)
            return LONGEST_PARAGRAPH + 1;
    }
    return count;
}

static Length line_spacing(const Paragraph *paragraph) {
    return canvas_share(paragraph->lettering.size, LINE_SPACING);
}

/* Lines of like length look better than a long one above a lone word. */
static void balance_lines(Paragraph *paragraph) {
    const int count = count_lines(paragraph);
    Paragraph narrower = *paragraph;
    narrower.breaking_size = 0;
    while (count > 1 && narrower.width > 0 && count_lines(&narrower) == count) {
        paragraph->width = narrower.width;
        narrower.width = canvas_share(narrower.width, SHRINK_TO);
    }
}

Length paragraph_draw(Canvas *canvas, Paragraph paragraph) {
    assert(paragraph.width > 0 && paragraph.depth >= 0);
    while ((int64_t)(count_lines(&paragraph) - 1) * line_spacing(&paragraph) > paragraph.depth)
        paragraph.lettering.size = canvas_share(paragraph.lettering.size, SHRINK_TO);
    balance_lines(&paragraph);
    Point at = paragraph.at;
    for (const char *rest = paragraph.text; has_words(rest);) {
        at.y += rest > paragraph.text ? line_spacing(&paragraph) : 0;
        const Span line = take_line(&paragraph, rest);
        char text[LONGEST_PARAGRAPH * LONGEST_CHARACTER + 1] = "";
        assert(span_size(line) < sizeof text);
        memcpy(text, line.at, span_size(line));
        canvas_write(canvas, at, text, paragraph.lettering);
        rest = line.end;
    }
    return at.y;
}
