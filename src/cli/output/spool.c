#include "cli/output/spool.h"

#include <stdlib.h>

enum { WRITE_SIZE = 1 << 16, MOST_IN_MEMORY = 1 << 20 };

const char *spool_directory(void) {
    const char *directory = getenv("TMPDIR");
    return directory && *directory != '\0' ? directory : NULL;
}

static bool flush(Spool *spool, File *file) {
    const size_t size = spool->text.size;
    spool->text.size = 0;
    if (spool->text.failed)
        errno = ENOMEM;
    return !spool->text.failed && (size == 0 || platform_write(file, spool->text.bytes, size));
}

static void begin_once(Spool *spool) {
    if (!spool->has_begun && spool->how->format->begin)
        spool->how->format->begin(&spool->text, spool->how, &spool->contents);
    spool->has_begun = true;
}

static bool hold(Spool *spool, PieceKind kind, Span piece) {
    const size_t size = span_size(piece);
    spool->contents.held++;
    spool->contents.has_captions |= kind == PIECE_HELD_CAPTIONED;
    if (spool->first_held.size < MOST_IN_MEMORY) {
        buffer_add_bytes(&spool->first_held, &size, sizeof size);
        buffer_add_bytes(&spool->first_held, piece.at, size);
        errno = ENOMEM;
        return !spool->first_held.failed;
    }
    if (!spool->held)
        spool->held = platform_open_scratch(spool_directory());
    spool->held_failed = !spool->held || fwrite(&size, sizeof size, 1, spool->held) != 1 ||
                         fwrite(piece.at, 1, size, spool->held) != size;
    return !spool->held_failed;
}

bool spool_add(Spool *spool, File *file, const char *bytes, size_t size) {
    if (!format_is_document(spool->how->format)) {
        begin_once(spool);
        return flush(spool, file) && platform_write(file, bytes, size);
    }
    for (Span rest = {bytes, bytes + size}; rest.at < rest.end;) {
        const Span text = {rest.at + 1 + spool->how->format->raw_size, rest.end};
        const Span piece = {rest.at + 1, span_find(text, '\n')};
        if (!hold(spool, (PieceKind)*rest.at, piece))
            return false;
        rest.at = piece.end + 1;
    }
    return true;
}

static bool rewind_held(Spool *spool) {
    spool->bytes_read = 0;
    spool->held_failed = spool->held && fseek(spool->held, 0, SEEK_SET) != 0;
    return !spool->held_failed;
}

/* False after the last piece too. */
static bool read_held(Spool *spool, Buffer *piece) {
    size_t size;
    piece->size = 0;
    if (spool->bytes_read < spool->first_held.size) {
        const char *next = spool->first_held.bytes + spool->bytes_read;
        memcpy(&size, next, sizeof size);
        buffer_add_bytes(piece, next + sizeof size, size);
        spool->bytes_read += sizeof size + size;
        return !piece->failed;
    }
    FILE *held = spool->held;
    return held && fread(&size, sizeof size, 1, held) == 1 && buffer_extend(piece, size) &&
           fread(piece->bytes, 1, size, held) == size;
}

static bool place_held(Spool *spool, File *file) {
    begin_once(spool);
    bool is_sound = rewind_held(spool);
    Buffer piece = {0};
    for (; is_sound && read_held(spool, &piece); spool->contents.index++) {
        spool->how->format->place(&spool->text, (Span){piece.bytes, piece.bytes + piece.size},
                                  &spool->contents);
        is_sound = spool->text.size < WRITE_SIZE || flush(spool, file);
    }
    buffer_finish_with(&spool->text, &piece);
    spool->held_failed |= spool->held && ferror(spool->held) != 0;
    return is_sound && !spool->held_failed;
}

typedef struct SpooledDocument {
    Document document; /* first, so that a pointer to it is one to the whole */
    Spool *spool;
    File *file;
    Buffer piece;
} SpooledDocument;

static bool rewind_document(Document *document) {
    return rewind_held(((SpooledDocument *)document)->spool);
}

static bool next_of_document(Document *document, Span *piece) {
    SpooledDocument *spooled = (SpooledDocument *)document;
    if (!read_held(spooled->spool, &spooled->piece)) {
        spooled->spool->held_failed = !spooled->piece.failed;
        return false;
    }
    *piece = (Span){spooled->piece.bytes, spooled->piece.bytes + spooled->piece.size};
    return true;
}

static bool flush_document(Document *document) {
    const SpooledDocument *spooled = (SpooledDocument *)document;
    document->flushed += document->out->size;
    return flush(spooled->spool, spooled->file);
}

static bool compose(Spool *spool, File *file) {
    SpooledDocument spooled = {{rewind_document, next_of_document, flush_document, &spool->text,
                                .piece_count = spool->contents.held},
                               spool,
                               .file = file};
    const bool is_whole = spool->how->format->compose(&spooled.document, spool->how);
    spool->document = spooled.document;
    buffer_finish_with(&spool->text, &spooled.piece);
    if (spool->text.failed)
        errno = ENOMEM;
    return is_whole && flush(spool, file);
}

bool spool_finish(Spool *spool, File *file) {
    if (spool->contents.held > 0 && spool->how->format->compose)
        return compose(spool, file);
    if (spool->contents.held > 0 && !place_held(spool, file))
        return false;
    if (spool->has_begun && spool->how->format->end)
        spool->how->format->end(&spool->text);
    return flush(spool, file);
}

void spool_clear(Spool *spool) {
    if (spool->held)
        (void)fclose(spool->held); /* what it holds is no longer wanted */
    buffer_free(&spool->first_held);
    buffer_free(&spool->text);
    *spool = (Spool){.how = spool->how};
}
