/* The html format: a page to print, with numbered figures and perhaps their answers after them. */
#include "write/formats.h"
#include "write/svg.h"

/* Six puzzles or twelve answers fit both A4 and Letter. Inline blocks never break across sheets. */
static const char page_start[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<title>Sudoku</title>\n<style>\n"
    "@page { margin: 12mm }\n"
    "body { max-width: 184mm; margin: 0 auto; font: 10pt/5mm " SVG_FONTS
    "; color: #000; background: #fff }\n"
    "section { font-size: 0; orphans: 1; widows: 1 }\n"
    "figure { display: inline-block; vertical-align: top; width: 76mm; margin: 1mm 8mm 2mm; "
    "font-size: 10pt; break-inside: avoid }\n"
    "figure:only-child { display: block; width: 150mm; max-width: 100%; margin: 10mm auto }\n"
    "figcaption { overflow: hidden; white-space: nowrap; text-overflow: ellipsis }\n"
    "figcaption span { color: #555 }\n"
    "svg { display: block }\n"
    ".answers { break-before: page }\n"
    ".answers h2 { font-size: 12pt; margin: 0 3mm 2mm }\n"
    ".answers figure { width: 53mm; margin: 1mm 4mm 2mm }\n"
    "</style>\n</head>\n<body>\n<section>\n";

static void begin_page(Buffer *out, const Presentation *how, const Contents *contents) {
    (void)how;
    (void)contents;
    buffer_add(out, page_start);
}

static void end_piece(Buffer *out, const Figure *figure) {
    buffer_format(out, "</figcaption><svg viewBox=\"0 0 %d %d\">", SVG_SIDE, SVG_SIDE);
    svg_draw(out, figure);
    buffer_add(out, "</svg>\n");
}

enum { SOLUTION, LEVEL };
static const char *const extras[] = {[SOLUTION] = "solution", [LEVEL] = "level", NULL};

/* Where the answers come later, the puzzle is shown unsolved. */
static void add_pieces(Buffer *out, const Record *record, const Presentation *how) {
    Record shown = *record;
    if (how->with_solutions)
        shown.grid = NULL;
    RecordScratch scratch;
    Figure figure = record_figure(&shown, LAYOUT_GRID, how->style, &scratch);
    const char *label = record_is_trouble(record) ? record_verdict_names[record->verdict]
                        : record->hides_verdict   ? ""
                                                  : record->extras[LEVEL].text;
    buffer_format(out, "%c%s", PIECE_NOW, label);
    if (how->with_source || !record->is_new) {
        buffer_add(out, " <span>");
        svg_write_source(out, record->source, record->line);
        buffer_add(out, "</span>");
    }
    end_piece(out, &figure);
    if (how->with_solutions) {
        if (record->extras && record->extras[SOLUTION].kind == FACT_GRID)
            figure.grid = record->extras[SOLUTION].grid;
        else if (record->grid)
            figure.grid = record->grid;
        buffer_format(out, "%c%s", PIECE_HELD, label);
        end_piece(out, &figure);
    }
}

static void place_piece(Buffer *out, Span piece, const Contents *contents) {
    if (contents->placing_held && contents->index == 0)
        buffer_add(out, "</section>\n<section class=\"answers\">\n<h2>Answers</h2>\n");
    buffer_add(out, "<figure><figcaption><b>");
    buffer_add_number(out, contents->index + 1);
    buffer_add(out, "</b> ");
    buffer_add_bytes(out, piece.at, span_size(piece));
    buffer_add(out, "</figure>\n");
}

static void end_page(Buffer *out) {
    buffer_add(out, "</section>\n</body>\n</html>\n");
}

const Format format_html = {"html",      begin_page, add_pieces,
                            place_piece, end_page,   .extras = extras};
