#include "read/block.h"

#include "read/borders.h"
#include "read/costs.h"
#include "read/grid.h"
#include "read/split.h"

/* Wider gaps count as this wide. */
enum { WIDEST_GAP = 4 };

/* This many rows with no gap are a grid of their own, not two bands and a header. */
enum { LONG_PARAGRAPH = 2 * BOX_SIDE + 1 };

/* Room is kept for the empty lines around the rows, which may turn out to be rows themselves. */
enum { FULL = MOST_ROWS_HELD - 2 * WIDEST_GAP - 2 };

static void forget_gap(Block *block) {
    block->empty_lines = 0;
    block->borders_together = 0;
    block->border = block->gap = false;
}

void block_restart(Block *block, Finds *finds) {
    memset(block, 0, offsetof(Block, stray));
    block->finds = finds;
    block->stray.line = 0;
}

static bool has_spaces_for_blanks(const BlockShape *shape) {
    return !shape->breaks_columns && shape->rows_with_spaces >= 2;
}

static void note_row(BlockShape *shape, const Row *row, size_t index) {
    const bool heading = row->may_be_title || (row->count != SIDE && row->is_number);
    if (index == shape->headings && index < MOST_HEADINGS_TOGETHER && heading)
        shape->headings++;
    shape->empty_lines += row->empty_lines_before;
    if (index > shape->headings && row->empty_lines_before > shape->widest_gap)
        shape->widest_gap = row->empty_lines_before;
    shape->single_spaced |= index > shape->headings && row->empty_lines_before == 0;
    shape->breaks_columns |= !row->fits_by_column;
    shape->rows_with_spaces += row->has_space;
    if (row->givens > 0 && !row->may_be_title && row->count >= SIDE &&
        !layout_is_column_numbers(row))
        shape->blanks |= row->blanks;
}

/* Settles the first `count` rows, and starts the block anew with those that are left. */
static void settle_first(Block *block, size_t count, Neighbour after, bool unfinished) {
    const Settling settling = {
        .after = after,
        .unfinished = unfinished,
        .by_column = has_spaces_for_blanks(&block->shape),
        .empty_lines_after = count == block->count && !unfinished ? block->empty_lines : 0,
    };
    const size_t later = block->count - count;
    const size_t left = settle_rows(block, count, &settling);
    memmove(block->rows + left, block->rows + count, later * sizeof(Row));
    block->count = left + later;
    block->shape = (BlockShape){0};
    for (size_t i = 0; i < block->count; i++)
        note_row(&block->shape, &block->rows[i], i);
}

static size_t rows_below_headings(const Block *block) {
    return block->count - block->shape.headings;
}

static bool is_wrapped(const Block *block) {
    return grid_is_wrapped_at(block->rows[block->count - 1].count);
}

/* Rows that were kept in the hope of more bands must not join a grid that needs none. */
static void part_from_long_paragraph(Block *block) {
    const size_t start = block->shape.paragraph_start;
    if (start <= block->shape.headings || block->count - start < LONG_PARAGRAPH ||
        rows_below_headings(block) % SIDE == 0 || has_spaces_for_blanks(&block->shape) ||
        is_wrapped(block))
        return;
    if (start == block->shape.headings + 1 && !layout_is_certain(&block->rows[start - 1], SIDE))
        return;
    settle_first(block, start, NEIGHBOUR_PUZZLE, false);
}

static void end_rows(Block *block, Neighbour after) {
    if (block->count == 0)
        return;
    part_from_long_paragraph(block);
    settle_first(block, block->count, after, false);
}

void block_end(Block *block, Neighbour after) {
    end_rows(block, after);
    forget_gap(block);
    block->before = after;
    block->seen_text |= after == NEIGHBOUR_TEXT;
}

static bool is_whole_grids(const Block *block) {
    if (is_wrapped(block))
        return block->count % grid_height(block->rows[block->count - 1].count) == 0;
    return rows_below_headings(block) > 0 && rows_below_headings(block) % SIDE == 0;
}

/* Empty lines may follow a heading, each band, or each row. */
static bool empty_line_ends_block(const Block *block) {
    const BlockShape *shape = &block->shape;
    const size_t rows = rows_below_headings(block);
    const bool wider = shape->widest_gap > 0 && block->empty_lines > shape->widest_gap;
    if (is_wrapped(block))
        return is_whole_grids(block) ||
               (shape->single_spaced && block->rows[block->count - 1].count > SIDE);
    if (!shape->single_spaced)
        return wider && rows > LONG_PARAGRAPH;
    const bool between_bands = rows % SIDE != 0 && rows % BOX_SIDE == 0 &&
                               block->count - shape->paragraph_start < LONG_PARAGRAPH;
    return wider || (rows > LONG_PARAGRAPH && !between_bands);
}

/* Where spaces are blanks, an empty line can be a row, so it ends nothing. */
static bool gaps_matter(const Block *block) {
    return block->count > 0 && (block->shape.breaks_columns || block->shape.rows_with_spaces == 0);
}

void block_add_empty_line(Block *block) {
    if (block->empty_lines < WIDEST_GAP)
        block->empty_lines++;
    block->gap = true;
    block->borders_together = 0;
    if (!gaps_matter(block))
        return;
    part_from_long_paragraph(block);
    if (empty_line_ends_block(block))
        end_rows(block, NEIGHBOUR_NOTHING);
}

void block_add_gap(Block *block) {
    block->gap = true;
    if (!gaps_matter(block))
        return;
    part_from_long_paragraph(block);
    if (is_whole_grids(block))
        end_rows(block, NEIGHBOUR_NOTHING);
}

/* Two borders together are the bottom of one grid and the top of the next. With a line for each
 * cell, two brackets part the rows and four the grids. */
void block_add_border(Block *block) {
    block->border = true;
    if (++block->borders_together > 1)
        block_add_gap(block);
    if (block->borders_together == 4 && block->count > CELL_COUNT / 2 && is_wrapped(block))
        end_rows(block, NEIGHBOUR_NOTHING);
}

void block_add_row(Block *block, const Row *row) {
    /* One row does not show how a grid writes its blanks: it may be a number above the grid. */
    if (block->count > 1 && sift_is_border(row, block->shape.blanks)) {
        block_add_border(block);
        return;
    }
    if (block->gap && has_spaces_for_blanks(&block->shape) && !row->fits_by_column)
        end_rows(block, NEIGHBOUR_NOTHING);
    if (block->count + block->shape.empty_lines >= FULL)
        settle_first(block, block->count, NEIGHBOUR_NOTHING, true);
    if (block->gap)
        block->shape.paragraph_start = block->count;

    Row *held = &block->rows[block->count];
    *held = *row;
    held->empty_lines_before = block->empty_lines;
    held->border_before = block->border;
    note_row(&block->shape, held, block->count++);
    forget_gap(block);
}

Readiness block_readiness(const Block *block) {
    if (block->count == 0)
        return READY_NOTHING;
    if (has_spaces_for_blanks(&block->shape))
        return block->count + block->shape.empty_lines + block->empty_lines >= SIDE ? READY_DOUBTFUL
                                                                                    : READY_NOTHING;
    return settle_readiness(block);
}
