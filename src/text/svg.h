/* A board as SVG elements, all on one line, in a square from 0 to SVG_SIDE. */
#ifndef TEXT_SVG_H
#define TEXT_SVG_H

#include "text/draw.h"

enum { SVG_SIDE = 460 };

/* With no puzzle, it is an empty grid. */
void svg_draw(Buffer *out, const Drawing *drawing);

#endif
