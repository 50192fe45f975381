/* The frame of a PDF file: numbered objects in any order, and then a table of where each starts. */
#ifndef WRITE_BOOK_PDF_FILE_H
#define WRITE_BOOK_PDF_FILE_H

#include "write/format.h"

/* The numbers of the objects. Each page has two: itself, and what is drawn on it. */
enum { PDF_CATALOG = 1, PDF_INFO, PDF_PAGE_TREE, PDF_FIRST_PAGE };

typedef struct PdfFile {
    Document *document;
    Buffer starts; /* a uint64_t for each object so far, by number */
} PdfFile;

void pdf_file_begin(PdfFile *file, Document *document);

/* The caller adds the entries of the dictionary to the document between these two. */
void pdf_file_begin_object(PdfFile *file, uint64_t number);
void pdf_file_end_object(PdfFile *file);

/* Ends the object with a stream instead. */
void pdf_file_end_with_stream(PdfFile *file, const char *bytes, size_t size);

/* Every number up to the highest must have been used. Frees `starts`. */
void pdf_file_end(PdfFile *file);

/* A character in UTF-16, in hexadecimal. */
void pdf_file_add_character(Buffer *out, uint32_t code);

#endif
