#include "cli/output/spool.h"

enum { WRITE_SIZE = 1 << 16 };

static bool flush(Spool *spool, File *file) {
    const size_t size = spool->text.size;
    spool->text.size = 0;
    return !spool->text.failed && (size == 0 || platform_write(file, spool->text.bytes, size));
}

static void begin_once(Spool *spool) {
    if (!spool->has_begun && spool->how->format->begin)
        spool->how->format->begin(&spool->text, spool->how, &spool->contents);
    spool->has_begun = true;
}

static void place(Spool *spool, Span piece) {
    begin_once(spool);
    spool->how->format->place(&spool->text, piece, &spool->contents);
    spool->contents.index++;
}

static bool hold(Spool *spool, PieceKind kind, Span piece) {
    const size_t size = span_size(piece);
    spool->contents.held++;
    spool->contents.has_captions |= kind == PIECE_HELD_CAPTIONED;
    if (!spool->held)
        spool->held = tmpfile();
    return spool->held && fwrite(&size, sizeof size, 1, spool->held) == 1 &&
           fwrite(piece.at, 1, size, spool->held) == size;
}

bool spool_add(Spool *spool, File *file, const char *bytes, size_t size) {
    if (!format_is_document(spool->how->format)) {
        begin_once(spool);
        return flush(spool, file) && platform_write(file, bytes, size);
    }
    for (Span rest = {bytes, bytes + size}; rest.at < rest.end;) {
        const Span piece = {rest.at + 1, span_find(rest, '\n')};
        if (*rest.at == PIECE_NOW)
            place(spool, piece);
        else if (!hold(spool, (PieceKind)*rest.at, piece))
            return false;
        rest.at = piece.end + 1;
    }
    return flush(spool, file);
}

static bool place_held(Spool *spool, File *file) {
    spool->contents.placing_held = true;
    spool->contents.index = 0;
    Buffer piece = {0};
    bool is_sound = fseek(spool->held, 0, SEEK_SET) == 0;
    for (size_t size; is_sound && fread(&size, sizeof size, 1, spool->held) == 1; piece.size = 0) {
        char *bytes = buffer_extend(&piece, size);
        is_sound = bytes && fread(bytes, 1, size, spool->held) == size;
        if (is_sound)
            place(spool, (Span){bytes, bytes + size});
        is_sound = is_sound && (spool->text.size < WRITE_SIZE || flush(spool, file));
    }
    buffer_free(&piece);
    return is_sound && !ferror(spool->held);
}

bool spool_finish(Spool *spool, File *file) {
    if (spool->held && !place_held(spool, file))
        return false;
    if (spool->has_begun && spool->how->format->end)
        spool->how->format->end(&spool->text);
    return flush(spool, file);
}

void spool_clear(Spool *spool) {
    if (spool->held)
        (void)fclose(spool->held); /* what it holds is no longer wanted */
    buffer_free(&spool->text);
    *spool = (Spool){.how = spool->how};
}
