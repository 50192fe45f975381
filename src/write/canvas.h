/* What figures and pages are drawn with: straight lines and text. SVG and PDF each have a writer
 * for them. The origin is at the top left, and y runs down. */
#ifndef WRITE_CANVAS_H
#define WRITE_CANVAS_H

#include <stdint.h>

#include "base/buffer.h"

/* In hundredths of a point, or of a pixel in a picture. Whole numbers give the same bytes on every
 * machine. */
typedef int32_t Length;

enum { POINT = 100, INCH = 72 * POINT };

/* So many thousandths of a length. Fonts are measured in thousandths of their size. */
static inline Length canvas_share(Length length, int64_t thousandths) {
    return (Length)(length * thousandths / 1000);
}

typedef struct Point {
    Length x, y;
} Point;

/* 0xRRGGBB. A PDF is for printing in black, and ignores it. */
typedef uint32_t Rgb;

/* Its ends are square, and reach half its width past the two points. */
typedef struct Segment {
    Point from, to;
} Segment;

typedef struct Stroke {
    Length width;
    Rgb colour;
} Stroke;

/* Which part of a text is at its point. */
typedef enum Anchor { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END } Anchor;

typedef struct Lettering {
    Length size;
    Anchor anchor;
    bool is_bold;
    Rgb colour;
    const char *role; /* its class in SVG, or NULL */
} Lettering;

typedef struct Inscription {
    Point at;         /* on the baseline */
    const char *text; /* UTF-8; the writer escapes it */
} Inscription;

enum { HELVETICA_DIGIT_MIDDLE = 353 };

typedef struct Canvas Canvas;

struct Canvas {
    void (*draw_lines)(Canvas *canvas, const Segment *lines, size_t count, Stroke stroke);
    void (*draw_texts)(Canvas *canvas, const Inscription *texts, size_t count, Lettering lettering);
    Buffer *out;
    int digit_middle; /* how far a digit's middle is above the baseline, in thousandths */
};

static inline void canvas_write(Canvas *canvas, Point at, const char *text, Lettering lettering) {
    canvas->draw_texts(canvas, &(Inscription){at, text}, 1, lettering);
}

/* Writes `before`, and then the length in points, such as 12 or -0.75. */
void canvas_add_length(Buffer *out, const char *before, Length length);

#endif
