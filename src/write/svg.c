/* Attributes rather than a style sheet, which not every program that shows SVG reads. */
#include "write/svg.h"

#include "write/escape.h"

enum { MARGIN = 5, CELL_SIDE = 50, GRID_SIDE = SIDE * CELL_SIDE, MARK_STEP = 15 };
_Static_assert(GRID_SIDE + 2 * MARGIN == SVG_SIDE, "the grid is in the middle");

/* From the top of a cell to the foot of a digit that stands in its middle. */
enum { DIGIT_FOOT = 37, MARK_FOOT = 30 };

typedef enum Ink { INK_GIVEN, INK_SOLVED, INK_TROUBLE, INK_MARKS, INK_COUNT } Ink;

/* Weight as well as colour, so that givens stand out in grey too. */
static const char *const ink_attributes[INK_COUNT] = {
    [INK_GIVEN] = "class=\"given\" font-size=\"34\" font-weight=\"bold\"",
    [INK_SOLVED] = "class=\"solved\" font-size=\"34\" fill=\"#1a5fc8\"",
    [INK_TROUBLE] = "class=\"trouble\" font-size=\"34\" font-weight=\"bold\" fill=\"#d00000\"",
    [INK_MARKS] = "class=\"marks\" font-size=\"14\" fill=\"#444444\"",
};

static void draw_lines(Buffer *out, bool between_boxes) {
    buffer_format(out, "<path stroke=\"%s\" stroke-width=\"%d\" stroke-linecap=\"square\" d=\"",
                  between_boxes ? "#000000" : "#777777", between_boxes ? 4 : 1);
    for (int line = 0; line <= SIDE; line++)
        if ((line % BOX_SIDE == 0) == between_boxes)
            buffer_format(out, "M%d %dv%dM%d %dh%d", MARGIN + line * CELL_SIDE, MARGIN, GRID_SIDE,
                          MARGIN, MARGIN + line * CELL_SIDE, GRID_SIDE);
    buffer_add(out, "\"/>");
}

static Candidates digits_in(const Figure *figure, Cell cell) {
    if (!figure->grid)
        return figure->marks->cells[cell];
    return figure->grid->digits[cell] == NO_DIGIT ? NO_CANDIDATES
                                                  : candidates_of(figure->grid->digits[cell]);
}

static Ink ink_of(const Figure *figure, Cell cell) {
    if (!candidates_are_single(digits_in(figure, cell)))
        return INK_MARKS;
    if (cells_have(figure->trouble, cell))
        return INK_TROUBLE;
    return candidates_are_single(figure->puzzle->cells[cell]) ? INK_GIVEN : INK_SOLVED;
}

static void draw_digit_at(Buffer *out, Cell cell, Digit digit, bool is_mark) {
    const int left = MARGIN + CELL_SIDE * (int)(cell % SIDE);
    const int top = MARGIN + CELL_SIDE * (int)(cell / SIDE);
    const int x = CELL_SIDE / 2 + (is_mark ? ((digit - 1) % BOX_SIDE - 1) * MARK_STEP : 0);
    const int y = is_mark ? MARK_FOOT + ((digit - 1) / BOX_SIDE - 1) * MARK_STEP : DIGIT_FOOT;
    buffer_format(out, "<text x=\"%d\" y=\"%d\">%d</text>", left + x, top + y, digit);
}

void svg_draw(Buffer *out, const Figure *figure) {
    draw_lines(out, false);
    draw_lines(out, true);
    CellSet inked[INK_COUNT] = {{{0}}};
    for (Cell cell = 0; cell < CELL_COUNT && figure->puzzle; cell++)
        if (digits_in(figure, cell) != NO_CANDIDATES)
            cells_add(&inked[ink_of(figure, cell)], cell);
    for (Ink ink = 0; ink < INK_COUNT; ink++) {
        if (!cells_any(inked[ink]))
            continue;
        buffer_format(out, "<g text-anchor=\"middle\" %s>", ink_attributes[ink]);
        FOR_EACH_IN (cell, inked[ink])
            FOR_EACH_DIGIT (digit, digits_in(figure, cell))
                draw_digit_at(out, cell, digit, ink == INK_MARKS);
        buffer_add(out, "</g>");
    }
}

void svg_write_source(Buffer *out, const char *source, uint64_t line) {
    escape_markup(out, source);
    buffer_add_char(out, ':');
    buffer_add_number(out, line);
}
