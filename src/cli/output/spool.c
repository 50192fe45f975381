#include "cli/output/spool.h"

enum { WRITE_SIZE = 1 << 16 };

static bool flush(Binder *binder, File *file) {
    const size_t size = binder->text.size;
    binder->text.size = 0;
    return !binder->text.failed && platform_write(file, binder->text.bytes, size);
}

static bool hold(Binder *binder, const char *figure, size_t size) {
    if (!binder->held)
        binder->held = tmpfile();
    return binder->held && fwrite(&size, sizeof size, 1, binder->held) == 1 &&
           fwrite(figure, 1, size, binder->held) == size;
}

static bool add_figure(Binder *binder, FigureKind kind, const char *figure, size_t size) {
    Contents *contents = &binder->contents;
    if (kind == FIGURE_ANSWER)
        return hold(binder, figure, size);
    contents->figures++;
    contents->has_captions |= kind == FIGURE_CAPTIONED;
    if (contents->format == FORMAT_SVG)
        return hold(binder, figure, size);
    if (contents->figures == 1)
        sheets_start(&binder->text, contents);
    sheets_open_figure(&binder->text, contents, contents->figures - 1);
    buffer_add_bytes(&binder->text, figure, size);
    sheets_close_figure(&binder->text, contents);
    return true;
}

bool binder_add(Binder *binder, File *file, const char *figures, size_t size) {
    for (const char *line = figures, *end; line < figures + size; line = end + 1) {
        end = memchr(line, '\n', (size_t)(figures + size - line));
        if (!add_figure(binder, (FigureKind)*line, line + 1, (size_t)(end - line) - 1))
            return false;
    }
    return flush(binder, file);
}

static bool write_held(Binder *binder, File *file) {
    if (fseek(binder->held, 0, SEEK_SET) != 0)
        return false;
    size_t size = 0;
    for (uint64_t index = 0; fread(&size, sizeof size, 1, binder->held) == 1; index++) {
        sheets_open_figure(&binder->text, &binder->contents, index);
        char *figure = buffer_extend(&binder->text, size);
        if (!figure || fread(figure, 1, size, binder->held) != size)
            return false;
        sheets_close_figure(&binder->text, &binder->contents);
        if (binder->text.size > WRITE_SIZE && !flush(binder, file))
            return false;
    }
    return !ferror(binder->held);
}

bool binder_finish(Binder *binder, File *file) {
    if (binder->contents.figures == 0)
        return true;
    if (binder->contents.format == FORMAT_SVG)
        sheets_start(&binder->text, &binder->contents);
    else if (binder->held)
        sheets_start_answers(&binder->text);
    if (binder->held && !write_held(binder, file))
        return false;
    sheets_finish(&binder->text, &binder->contents);
    return flush(binder, file);
}

void binder_clear(Binder *binder) {
    if (binder->held)
        (void)fclose(binder->held); /* what it holds is no longer wanted */
    buffer_free(&binder->text);
    *binder = (Binder){.contents.format = binder->contents.format};
}
