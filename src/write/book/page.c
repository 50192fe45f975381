#include "write/book/page.h"

/* Print-on-demand services ask for up to half an inch around all that is printed. */
enum { MARGIN = INCH / 2 };

static Length clamp(Length length, Length least, Length most) {
    return length < least ? least : length > most ? most : length;
}

PageBlock page_block(const Paper *paper, uint64_t page) {
    return (PageBlock){MARGIN + (page_is_right(page) ? paper->gutter : 0), MARGIN,
                       paper->width - 2 * MARGIN - paper->gutter, paper->height - 2 * MARGIN};
}

Length page_caption_size(Length cell) {
    return clamp(canvas_share(cell, 400), SMALLEST_TYPE, 13 * POINT);
}

static Length thick_line(Length cell) {
    return clamp(canvas_share(cell, 85), 2 * THINNEST_LINE, 3 * POINT);
}

/* A grid with its border, and the same with its caption. */
static Length tile_width(Length cell) {
    return SIDE * cell + thick_line(cell);
}

static Length tile_height(Length cell) {
    return tile_width(cell) + canvas_share(page_caption_size(cell), 1300);
}

static Length tiles_height(const PageBlock *block) {
    return block->height - HEAD_HEIGHT - FOOT_HEIGHT;
}

/* Between tiles there is at least the caption's size. */
static Tiling fill_page(const Paper *paper, Length cell) {
    const PageBlock block = page_block(paper, 1);
    const Length gap = page_caption_size(cell);
    return (Tiling){(block.width + gap) / (tile_width(cell) + gap),
                    (tiles_height(&block) + gap) / (tile_height(cell) + gap), cell};
}

/* The largest cells with which so many columns and rows fit. */
static Tiling enlarge(const Paper *paper, int columns, int rows, Length least_cell) {
    Tiling largest = {0};
    for (Length cell = least_cell;; cell += POINT / 20) {
        const Tiling room = fill_page(paper, cell);
        if (columns < 1 || rows < 1 || room.columns < columns || room.rows < rows)
            return largest;
        largest = (Tiling){columns, rows, cell};
    }
}

/* Several grids look better with some space between them, if their cells can spare it. */
static Tiling widen_gaps(Tiling tiling, Length least_cell) {
    if (page_capacity(tiling) > 1)
        tiling.cell = clamp(canvas_share(tiling.cell, 950), least_cell, tiling.cell);
    return tiling;
}

static Tiling tile_exactly(const Paper *paper, int count, Length least_cell) {
    Tiling best = {0};
    for (int columns = 1; columns <= count; columns++) {
        const Tiling tiling = enlarge(paper, columns, count / columns, least_cell);
        if (count % columns == 0 && tiling.cell > best.cell)
            best = tiling;
    }
    return widen_gaps(best, best.cell >= ROOMY_CELL ? ROOMY_CELL : SMALLEST_CELL);
}

Tiling page_tile_puzzles(const Paper *paper, unsigned per_page) {
    if (per_page > 0)
        return tile_exactly(paper, (int)per_page, SMALLEST_CELL);
    Tiling tiling = {0};
    for (int count = 6; count > 0 && tiling.cell == 0; count -= count > 2 ? 2 : 1)
        tiling = tile_exactly(paper, count, ROOMY_CELL);
    return tiling;
}

Tiling page_tile_answers(const Paper *paper) {
    const Tiling most = fill_page(paper, SMALLEST_ANSWER_CELL);
    return widen_gaps(enlarge(paper, most.columns, most.rows, SMALLEST_ANSWER_CELL),
                      SMALLEST_ANSWER_CELL);
}

/* Where the tile of that index starts, of `count` in a line. The spare room goes first to the gaps
 * between them, up to `wanted_gap`, and the rest is shared with the two ends. */
static Length spread(Length room, Length tile, int count, int index, Length wanted_gap) {
    const Length spare = room - count * tile;
    const Length gap = count == 1 ? 0 : clamp(wanted_gap, spare / (count + 1), spare / (count - 1));
    return (spare - (count - 1) * gap) / 2 + index * (tile + gap);
}

Frame page_frame(const PageBlock *block, Tiling tiling, unsigned slot) {
    assert(slot < page_capacity(tiling));
    const Length cell = tiling.cell;
    const Length thick = thick_line(cell);
    const Length left = spread(block->width, tile_width(cell), tiling.columns,
                               (int)slot % tiling.columns, 2 * cell);
    const Length top = spread(tiles_height(block), tile_height(cell), tiling.rows,
                              (int)slot / tiling.columns, cell);
    const Length caption = tile_height(cell) - tile_width(cell);
    return (Frame){
        {block->left + left + thick / 2, block->top + HEAD_HEIGHT + top + caption + thick / 2},
        cell,
        THINNEST_LINE,
        thick,
        .has_colour = false};
}

Length page_caption_baseline(const Frame *frame) {
    return frame->corner.y - frame->thick / 2 - canvas_share(page_caption_size(frame->cell), 450);
}
