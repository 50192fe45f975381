/* A book's font in a PDF: how text is spelled in it, and the objects that describe it. */
#ifndef WRITE_BOOK_PDF_FONT_H
#define WRITE_BOOK_PDF_FONT_H

#include "write/book/font.h"
#include "write/book/pdf_file.h"

typedef struct PdfFont {
    const TrueType *embedded; /* NULL for Helvetica */
    uint32_t *characters;     /* by glyph: what it has stood for, or 0 if it is unused */
} PdfFont;

/* False if memory is short. */
bool pdf_font_init(PdfFont *font, const TrueType *embedded);
void pdf_font_free(PdfFont *font);

/* The operators that choose the font. They may change the line width. Returns how far its ink
 * spreads past the outlines. */
Length pdf_font_select(const PdfFont *font, Buffer *out, Lettering lettering);

/* A string for Tj. The font must have all of its characters. */
void pdf_font_add_string(PdfFont *font, Buffer *out, const char *text);

/* The /Font entry of the resources, for a font whose objects are numbered from `first`. */
void pdf_font_add_resources(const PdfFont *font, Buffer *out, uint64_t first);
void pdf_font_write_objects(const PdfFont *font, PdfFile *file, uint64_t first);

#endif
