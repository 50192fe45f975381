/* A board as SVG elements, all on one line, in a square from 0 to SVG_SIDE. */
#ifndef WRITE_SVG_H
#define WRITE_SVG_H

#include "write/draw.h"

enum { SVG_SIDE = 460 };

/* With no puzzle, it is an empty grid. */
void svg_draw(Buffer *out, const Figure *figure);

#endif
