#include "write/record.h"

#include "board/units.h"
#include "write/csv.h"
#include "write/escape.h"
#include "write/html.h"

const Answer answer_blank = {0};

const char *const answer_format_names[FORMAT_COUNT] = {
    [FORMAT_LINE] = "line", [FORMAT_ROWS] = "rows",
    [FORMAT_GRID] = "grid", [FORMAT_CANDIDATES] = "candidates",
    [FORMAT_CSV] = "csv",   [FORMAT_JSON] = "json",
    [FORMAT_SVG] = "svg",   [FORMAT_HTML] = "html",
};

const char *const answer_verdict_names[VERDICT_COUNT] = {
    [VERDICT_UNIQUE] = "unique",         [VERDICT_SOLVED] = "solved",
    [VERDICT_MULTIPLE] = "multiple",     [VERDICT_UNSOLVABLE] = "unsolvable",
    [VERDICT_STUCK] = "stuck",           [VERDICT_READ] = "read",
    [VERDICT_INVALID] = "invalid",       [VERDICT_CORRECT] = "correct",
    [VERDICT_INCOMPLETE] = "incomplete", [VERDICT_WRONG] = "wrong",
    [VERDICT_MISSING] = "missing",
};

/* A figure, with room for what it may need that the answer does not have. */
typedef struct Picture {
    Figure figure;
    Grid givens;
    Board marks;
} Picture;

static void picture_puzzle(const Answer *answer, Format format, Picture *picture) {
    if (answer->pencil_marks) {
        picture->figure.marks = answer->puzzle;
        return;
    }
    if (format == FORMAT_CANDIDATES) {
        units_prune_givens(answer->puzzle, &picture->marks);
        picture->figure.marks = &picture->marks;
        if (draw_marks_fit_a_grid(&picture->marks))
            return;
    }
    board_to_grid(answer->puzzle, &picture->givens);
    picture->figure.grid = &picture->givens;
}

/* Whether the puzzle stands in for a grid that the answer lacks. A box shows even an unsolvable
 * one, to point at a clash. */
static bool shows_puzzle(const Answer *answer, const Presentation *how) {
    if (!answer->puzzle || how->subject == SUBJECT_SOLUTION_COUNT || how->subject == SUBJECT_GRADE)
        return false;
    return answer_is_boxed(how->format) || answer_is_document(how->format) ||
           answer->verdict == VERDICT_READ ||
           (answer->verdict == VERDICT_UNIQUE && how->subject != SUBJECT_FACTS);
}

/* False if the answer has no board to show. */
static bool make_picture(const Answer *answer, const Presentation *how, Picture *picture) {
    picture->figure =
        (Figure){answer->puzzle, answer->grid, answer->marks, answer->trouble, NULL, how->style};
    if (answer->marks && how->format == FORMAT_CANDIDATES)
        picture->figure.grid = NULL;
    if (answer->grid)
        return true;
    if (!shows_puzzle(answer, how))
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

static bool is_trouble(const Answer *answer) {
    const Verdict verdict = answer->verdict;
    return verdict != VERDICT_UNIQUE && verdict != VERDICT_SOLVED && verdict != VERDICT_READ &&
           verdict != VERDICT_CORRECT && !answer->listed;
}

static bool has_word(const Answer *answer, Subject subject) {
    return subject == SUBJECT_SOLUTION_COUNT || subject == SUBJECT_FACTS ||
           subject == SUBJECT_GRADE || is_trouble(answer);
}

/* The count, or the verdict. */
static void write_word(Buffer *out, const Answer *answer, const Presentation *how) {
    if (how->subject == SUBJECT_SOLUTION_COUNT && answer->puzzle) {
        buffer_add_number(out, answer->count);
        buffer_add(out, answer->limit_reached ? "+" : "");
    } else if (is_trouble(answer)) {
        draw_trouble(out, answer_verdict_names[answer->verdict], how->style);
    } else {
        buffer_add(out, answer_verdict_names[answer->verdict]);
    }
}

/* With a name, a list has commas, so that the fact is one word. */
static void write_fact(Buffer *out, const char *name, Fact fact) {
    if (!name) {
        buffer_add(out, fact.value);
        return;
    }
    buffer_format(out, "%s=%s", name, *fact.value == '\0' ? "none" : "");
    for (const char *at = fact.value; *at != '\0'; at++)
        buffer_add_char(out, (char)(*at == ' ' ? ',' : *at));
}

/* The word and the facts. The first is led by `lead`, and the others by `joint`. */
static void write_remarks(Buffer *out, const Answer *answer, const Presentation *how,
                          const char *lead, const char *joint) {
    if (has_word(answer, how->subject)) {
        buffer_add(out, lead);
        write_word(out, answer, how);
        lead = joint;
    }
    for (size_t i = 0; answer->facts && how->fact_names[i]; i++)
        if (answer->facts[i].value) {
            const bool named = how->subject == SUBJECT_FACTS ||
                               (how->subject == SUBJECT_RATING && how->format != FORMAT_LINE);
            buffer_add(out, lead);
            write_fact(out, named ? how->fact_names[i] : NULL, answer->facts[i]);
            lead = joint;
        }
}

/* False if the answer has no board to show. */
static bool write_picture_line(Buffer *out, const Answer *answer, const Presentation *how) {
    Picture picture;
    if (!make_picture(answer, how, &picture))
        return false;
    draw_line(out, &picture.figure);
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
    if (answer->facts || has_word(answer, how->subject))
        write_remarks(out, answer, how, has_picture ? "\t" : "", "\t");
    buffer_add_char(out, '\n');
}

static void write_picture_block(Buffer *out, const Figure *figure, Format format,
                                const char *prefix) {
    if (!figure->grid && !draw_marks_fit_a_grid(figure->marks)) {
        buffer_add(out, prefix);
        draw_line(out, figure);
        buffer_add_char(out, '\n');
    } else if (answer_is_boxed(format)) {
        draw_boxed(out, figure);
    } else {
        draw_rows(out, figure, prefix);
    }
}

static void write_prose(Buffer *out, const char *prose, const char *prefix) {
    for (size_t size = 0; *prose != '\0'; prose += size) {
        size = strcspn(prose, "\n") + 1;
        if (prose[0] == '\n' && prose[1] == '\0')
            return;
        buffer_add(out, prefix);
        buffer_add_bytes(out, prose, size);
    }
}

/* An answer on several lines, with the verdict below and an empty line between two answers. */
static void write_block(Buffer *out, const Answer *answer, const Presentation *how) {
    Buffer source = {0};
    if (!answer->first)
        buffer_add_char(out, '\n');
    if (how->with_source && !answer_is_boxed(how->format))
        write_source(&source, answer, '\t');
    else if (how->with_source ||
             (answer->several && (answer_is_boxed(how->format) || how->subject == SUBJECT_STEPS)))
        write_source(out, answer, '\n');
    const char *prefix = buffer_string(&source);

    Picture picture;
    if (answer->prose)
        write_prose(out, answer->prose, prefix);
    else if (make_picture(answer, how, &picture))
        write_picture_block(out, &picture.figure, how->format, prefix);
    if (!answer->prose &&
        (has_word(answer, how->subject) || (answer->facts && how->subject == SUBJECT_RATING))) {
        write_remarks(out, answer, how, prefix, "  ");
        buffer_add_char(out, '\n');
    }
    buffer_finish_with(out, &source);
}

/* A count or a mark has no grid to stand under a heading, so the heading shares its line. */
static void write_gridless(Buffer *out, const Answer *answer, const Presentation *how) {
    Presentation as_line = *how;
    as_line.with_source |= answer_is_boxed(how->format) && answer->several;
    write_line(out, answer, &as_line);
}

/* Where the answers have sheets of their own, the puzzle is shown unsolved. */
static void write_figures(Buffer *out, const Answer *answer, const Presentation *how) {
    Answer shown = *answer;
    if (how->with_solutions && answer->grid) {
        shown.solution = answer->solution ? answer->solution : answer->grid;
        shown.grid = NULL;
    }
    Picture picture;
    (void)make_picture(&shown, how, &picture);
    sheets_write_figures(out, &shown, how, &picture.figure,
                         is_trouble(answer) ? answer_verdict_names[answer->verdict] : NULL);
}

void answer_write(Buffer *out, const Answer *answer, const Presentation *presentation) {
    if (presentation->format == FORMAT_LINE && presentation->subject != SUBJECT_STEPS)
        write_line(out, answer, presentation);
    else if (answer_is_document(presentation->format))
        write_figures(out, answer, presentation);
    else if (presentation->format == FORMAT_CSV)
        records_write_csv(out, answer, presentation);
    else if (presentation->format == FORMAT_JSON)
        records_write_json(out, answer, presentation);
    else if (presentation->subject == SUBJECT_SOLUTION_COUNT ||
             (presentation->subject == SUBJECT_GRADE && !answer->grid))
        write_gridless(out, answer, presentation);
    else
        write_block(out, answer, presentation);
}
