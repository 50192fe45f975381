#include "write/html.h"

#include <inttypes.h>

#include "write/escape.h"
#include "write/svg.h"

#define FONTS "Helvetica, Arial, sans-serif"

enum { CAPTION_HEIGHT = 36, GAP = 30 };

/* Six puzzles or twelve answers fit both A4 and Letter. Inline blocks never break across sheets. */
static const char page_start[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<title>Sudoku</title>\n<style>\n"
    "@page { margin: 12mm }\n"
    "body { max-width: 184mm; margin: 0 auto; font: 10pt/5mm " FONTS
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

static void write_source(Buffer *out, const Answer *answer) {
    escape_markup(out, answer->source);
    buffer_format(out, ":%" PRIu64, answer->line);
}

static void write_picture(Buffer *out, const Answer *answer, const Presentation *how,
                          const Figure *figure, const char *remark) {
    const bool names_source = how->with_source || answer->several;
    buffer_add_char(out, names_source || remark ? FIGURE_CAPTIONED : FIGURE_BARE);
    buffer_add(out, "<title>");
    write_source(out, answer);
    buffer_add(out, "</title>");
    svg_draw(out, figure);
    if (names_source || remark) {
        buffer_format(out, "<text x=\"4\" y=\"%d\" font-size=\"20\">%s%s", SVG_SIDE + 24,
                      remark ? remark : "", remark && names_source ? " · " : "");
        if (names_source)
            write_source(out, answer);
        buffer_add(out, "</text>");
    }
    buffer_add_char(out, '\n');
}

static void end_page_figure(Buffer *out, const Figure *figure) {
    buffer_format(out, "</figcaption><svg viewBox=\"0 0 %d %d\">", SVG_SIDE, SVG_SIDE);
    svg_draw(out, figure);
    buffer_add(out, "</svg>\n");
}

void sheets_write_figures(Buffer *out, const Answer *answer, const Presentation *how,
                          const Figure *figure, const char *remark) {
    if (how->format == FORMAT_SVG) {
        write_picture(out, answer, how, figure, remark);
        return;
    }
    const char *label = remark ? remark : answer->level ? answer->level : "";
    buffer_format(out, "%c%s", FIGURE_CAPTIONED, label);
    if (how->with_source || !answer->is_new) {
        buffer_add(out, " <span>");
        write_source(out, answer);
        buffer_add(out, "</span>");
    }
    end_page_figure(out, figure);
    if (how->with_solutions) {
        Figure solved = *figure;
        solved.grid = answer->solution ? answer->solution : figure->grid;
        buffer_format(out, "%c%s", FIGURE_ANSWER, label);
        end_page_figure(out, &solved);
    }
}

/* The picture is as near to a square as three columns allow. */
static uint64_t columns_of(const Contents *contents) {
    return contents->figures == 1 ? 1 : contents->figures <= 4 ? 2 : 3;
}

static uint64_t tile_height(const Contents *contents) {
    return SVG_SIDE + (contents->has_captions ? CAPTION_HEIGHT : 0);
}

void sheets_start(Buffer *out, const Contents *contents) {
    if (contents->format == FORMAT_HTML) {
        buffer_add(out, page_start);
        return;
    }
    const uint64_t columns = columns_of(contents);
    const uint64_t width = columns * (SVG_SIDE + GAP) - GAP;
    const uint64_t height =
        (contents->figures + columns - 1) / columns * (tile_height(contents) + GAP) - GAP;
    buffer_format(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%" PRIu64
                  "\" height=\"%" PRIu64 "\" viewBox=\"0 0 %" PRIu64 " %" PRIu64
                  "\" font-family=\"" FONTS "\">\n"
                  "<rect width=\"100%%\" height=\"100%%\" fill=\"#ffffff\"/>\n",
                  width, height, width, height);
}

/* A picture within the picture cuts off a long caption. */
void sheets_open_figure(Buffer *out, const Contents *contents, uint64_t index) {
    if (contents->format == FORMAT_HTML)
        buffer_format(out, "<figure><figcaption><b>%" PRIu64 "</b> ", index + 1);
    else
        buffer_format(
            out, "<svg x=\"%" PRIu64 "\" y=\"%" PRIu64 "\" width=\"%d\" height=\"%" PRIu64 "\">",
            index % columns_of(contents) * (SVG_SIDE + GAP),
            index / columns_of(contents) * (tile_height(contents) + GAP), SVG_SIDE,
            tile_height(contents));
}

void sheets_close_figure(Buffer *out, const Contents *contents) {
    buffer_add(out, contents->format == FORMAT_HTML ? "</figure>\n" : "</svg>\n");
}

void sheets_start_answers(Buffer *out) {
    buffer_add(out, "</section>\n<section class=\"answers\">\n<h2>Answers</h2>\n");
}

void sheets_finish(Buffer *out, const Contents *contents) {
    buffer_add(out,
               contents->format == FORMAT_HTML ? "</section>\n</body>\n</html>\n" : "</svg>\n");
}
