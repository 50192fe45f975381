#include "text/answer.h"

#include "board/units.h"
#include "text/escape.h"
#include "text/records.h"

const char *const answer_format_names[FORMAT_COUNT] = {
    [FORMAT_LINE] = "line", [FORMAT_ROWS] = "rows",
    [FORMAT_GRID] = "grid", [FORMAT_CANDIDATES] = "candidates",
    [FORMAT_CSV] = "csv",   [FORMAT_JSON] = "json",
};

const char *const answer_verdict_names[VERDICT_COUNT] = {
    [VERDICT_UNIQUE] = "unique",     [VERDICT_SOLVED] = "solved",
    [VERDICT_MULTIPLE] = "multiple", [VERDICT_UNSOLVABLE] = "unsolvable",
    [VERDICT_STUCK] = "stuck",       [VERDICT_READ] = "read",
    [VERDICT_INVALID] = "invalid",
};

/* A drawing, with room for what it may need that the answer does not have. */
typedef struct Picture {
    Drawing drawing;
    Grid givens;
    Board marks;
} Picture;

static bool is_boxed(Format format) {
    return format == FORMAT_GRID || format == FORMAT_CANDIDATES;
}

static void picture_puzzle(const Answer *answer, Format format, Picture *picture) {
    if (answer->pencil_marks) {
        picture->drawing.marks = answer->puzzle;
        return;
    }
    if (format == FORMAT_CANDIDATES) {
        units_prune_givens(answer->puzzle, &picture->marks);
        picture->drawing.marks = &picture->marks;
        if (draw_marks_fit_a_grid(&picture->marks))
            return;
    }
    board_to_grid(answer->puzzle, &picture->givens);
    picture->drawing.grid = &picture->givens;
}

/* False if the answer has no board to show. A box shows an unsolvable puzzle, to point at a clash.
 */
static bool make_picture(const Answer *answer, const Presentation *how, Picture *picture) {
    picture->drawing =
        (Drawing){answer->puzzle, answer->grid, answer->marks, answer->clash, how->style};
    if (answer->marks && how->format == FORMAT_CANDIDATES)
        picture->drawing.grid = NULL;
    if (answer->grid)
        return true;
    if (!answer->puzzle || how->subject == SUBJECT_COUNT ||
        (how->subject == SUBJECT_SOLUTION && !is_boxed(how->format)))
        return false;
    picture_puzzle(answer, how->format, picture);
    return true;
}

static void write_source(Buffer *out, const Answer *answer, char after) {
    /* The same file, by a name that does not start a comment when this is read back. */
    buffer_add(out, *answer->source == '#' || *answer->source == '%' ? "./" : "");
    escape_plain(out, answer->source);
    buffer_add_char(out, ':');
    buffer_add_number(out, answer->line);
    buffer_add_char(out, after);
}

static bool has_word(const Answer *answer, Subject subject) {
    const Verdict verdict = answer->verdict;
    return subject == SUBJECT_COUNT || (verdict == VERDICT_MULTIPLE && !answer->listed) ||
           verdict == VERDICT_UNSOLVABLE || verdict == VERDICT_STUCK || verdict == VERDICT_INVALID;
}

/* The count, or the verdict. */
static void write_word(Buffer *out, const Answer *answer, const Presentation *how) {
    if (how->subject == SUBJECT_COUNT && answer->puzzle) {
        buffer_add_number(out, answer->count);
        buffer_add(out, answer->limit_reached ? "+" : "");
    } else {
        draw_trouble(out, answer_verdict_names[answer->verdict], how->style);
    }
}

/* False if the answer has no board to show. */
static bool write_picture_line(Buffer *out, const Answer *answer, const Presentation *how) {
    Picture picture;
    if (!make_picture(answer, how, &picture))
        return false;
    draw_line(out, &picture.drawing);
    return true;
}

/* A plain solution skips the picture, which would take nearly as long as solving an easy puzzle. */
static inline void write_line(Buffer *out, const Answer *answer, const Presentation *how) {
    bool has_picture = true;
    if (how->with_source)
        write_source(out, answer, '\t');
    if (answer->grid && !how->style.colour)
        draw_digits(out, answer->grid);
    else
        has_picture = write_picture_line(out, answer, how);
    if (has_word(answer, how->subject)) {
        buffer_add(out, has_picture ? "\t" : "");
        write_word(out, answer, how);
    }
    buffer_add_char(out, '\n');
}

/* A board on several lines, with the verdict below it and an empty line between two answers. */
static void write_block(Buffer *out, const Answer *answer, const Presentation *how) {
    Buffer source = {0};
    if (!answer->first)
        buffer_add_char(out, '\n');
    if (is_boxed(how->format) && (how->with_source || answer->several))
        write_source(out, answer, '\n');
    else if (how->with_source)
        write_source(&source, answer, '\t');
    const char *prefix = buffer_string(&source);

    Picture picture;
    if (make_picture(answer, how, &picture)) {
        const Drawing *drawing = &picture.drawing;
        if (!drawing->grid && !draw_marks_fit_a_grid(drawing->marks)) {
            buffer_add(out, prefix);
            draw_line(out, drawing);
            buffer_add_char(out, '\n');
        } else if (is_boxed(how->format)) {
            draw_boxed(out, drawing);
        } else {
            draw_rows(out, drawing, prefix);
        }
    }
    if (has_word(answer, how->subject)) {
        buffer_add(out, prefix);
        write_word(out, answer, how);
        buffer_add_char(out, '\n');
    }
    out->failed |= source.failed;
    buffer_free(&source);
}

/* A count has no grid to stand under a heading, so the heading shares its line. */
static void write_count(Buffer *out, const Answer *answer, const Presentation *how) {
    Presentation as_line = *how;
    as_line.with_source |= is_boxed(how->format) && answer->several;
    write_line(out, answer, &as_line);
}

void answer_write(Buffer *out, const Answer *answer, const Presentation *presentation) {
    if (presentation->format == FORMAT_LINE)
        write_line(out, answer, presentation);
    else if (presentation->format == FORMAT_CSV)
        records_write_csv(out, answer, presentation->subject);
    else if (presentation->format == FORMAT_JSON)
        records_write_json(out, answer, presentation->subject);
    else if (presentation->subject == SUBJECT_COUNT)
        write_count(out, answer, presentation);
    else
        write_block(out, answer, presentation);
}
