#include "explain/page.h"

#include "explain/sentences/sentences.h"
#include "logic/ladders/rating.h"

enum { WIDTH = 80, INDENT = 4, HANGING_INDENT = 6 };

typedef struct PageWriter {
    Buffer *out;
    size_t column; /* zero at the start of a line */
    Buffer scratch;
} PageWriter;

static void end_line(PageWriter *page) {
    if (page->column > 0)
        buffer_add_char(page->out, '\n');
    page->column = 0;
}

/* Adds a space and some text that stays in one piece, or starts a line with it. */
static void add_piece(PageWriter *page, const char *text, size_t size, size_t indent) {
    if (page->column + 1 + size > WIDTH)
        end_line(page);
    const size_t spaces = page->column == 0 ? indent : 1;
    buffer_format(page->out, "%*s%.*s", (int)spaces, "", (int)size, text);
    page->column += spaces + size;
}

/* Wraps the text. If it has several lines, as a chain has, the part of each that runs over is
 * indented further. */
static void add_words(PageWriter *page, const char *text) {
    const size_t run_over = strchr(text, '\n') ? HANGING_INDENT : INDENT;
    for (size_t indent = INDENT; *text != '\0'; text += *text != '\0') {
        const size_t size = strcspn(text, " \n");
        add_piece(page, text, size, indent);
        text += size;
        indent = *text == '\n' ? INDENT : run_over;
        if (*text != ' ')
            end_line(page);
    }
}

static void write_heading(PageWriter *page, unsigned number, const char *title, Rating rating) {
    const size_t start = page->out->size;
    buffer_format(page->out, "%2u. %s", number, title);
    if (rating > 0)
        buffer_format(page->out, " (%s)", rating_text(rating).text);
    buffer_add_char(page->out, ':');
    page->column = page->out->size - start;
}

static void draw_step(Buffer *out, const Path *path, Style style) {
    const Step *step = path->step;
    Board marks = path->position.marks;
    Highlights highlights = {.pattern = step_cells(step)};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (path->position.placed.digits[cell] != NO_DIGIT) {
            marks.cells[cell] = candidates_of(path->position.placed.digits[cell]);
            highlights.pattern = cells_without(highlights.pattern, cells_only(cell));
        } else if (candidates_are_single(marks.cells[cell])) {
            highlights.alone.cells[cell] = marks.cells[cell];
        }
    for (size_t i = 0; i < step->elimination_count; i++)
        highlights.removed.cells[step->eliminations[i].cell] |=
            candidates_of(step->eliminations[i].digit);
    if (step_places(step))
        highlights.placed.cells[step->placement.cell] = candidates_of(step->placement.digit);
    draw_boxed(out, &(Figure){.puzzle = path->puzzle,
                              .marks = &marks,
                              .highlights = &highlights,
                              .style = style});
    buffer_add(out, step_places(step) ? "* in the pattern   [ ] placed\n\n"
                                      : "* in the pattern   ( ) removed\n\n");
}

static bool is_single(const Step *step) {
    const Family family = step_family(step);
    return family == FAMILY_LAST_CELL || family == FAMILY_HIDDEN_SINGLE ||
           family == FAMILY_NAKED_SINGLE;
}

/* Returns whether a step follows the run. */
static bool write_singles(PageWriter *page, Path *path, unsigned number) {
    write_heading(page, number, "Singles", 0);
    for (;;) {
        page->scratch.size = 0;
        sentences_of_single(&page->scratch, path->step);
        const bool more = path_advance(path);
        const bool goes_on = more && is_single(path->step);
        buffer_add_char(&page->scratch, goes_on ? ',' : '.');
        const char *text = buffer_string(&page->scratch);
        add_piece(page, text, strlen(text), INDENT);
        if (!goes_on) {
            end_line(page);
            return more;
        }
    }
}

static void write_step(PageWriter *page, const Path *path, unsigned number, const Style *grids) {
    write_heading(page, number, techniques[step_technique(path->step)].title, path->step->rating);
    page->scratch.size = 0;
    sentences_of_step(&page->scratch, path->step, &path->position);
    add_words(page, buffer_string(&page->scratch));
    if (grids)
        draw_step(page->out, path, *grids);
}

void page_write_steps(Buffer *out, Path *path, const Style *grids) {
    PageWriter page = {.out = out};
    bool more = path_advance(path);
    if (!more)
        buffer_add(out, "The grid is full, and correct.\n");
    for (unsigned number = 1; more; number++)
        if (path->to_the_end && is_single(path->step)) {
            more = write_singles(&page, path, number);
        } else {
            write_step(&page, path, number, grids);
            more = path_advance(path);
        }
    buffer_finish_with(out, &page.scratch);
}
