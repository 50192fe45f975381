#include "cli/input/attempts.h"

#include <inttypes.h>

#include "cli/console.h"

bool attempts_start(Attempts *attempts, const Settings *settings) {
    *attempts = (Attempts){.operand = settings->against,
                           .read = batch_create(),
                           .keeps_strikes = settings->task.keeps_strikes};
    inputs_start(&attempts->inputs, &attempts->operand, 1);
    return feed_start_attempts(&attempts->feed, settings, &attempts->inputs) && attempts->read;
}

void attempts_free(Attempts *attempts) {
    feed_free(&attempts->feed);
    inputs_free(&attempts->inputs);
    batch_destroy(attempts->read);
    buffer_free(&attempts->failure);
}

/* The next grid, well formed or not. NULL at the end, or at a file that cannot be read: the grids
 * after it would be paired with the wrong puzzles. */
static const Item *peek_attempt(Attempts *attempts) {
    Batch *read = attempts->read;
    for (;; attempts->next_item++) {
        if (attempts->next_item == read->item_count) {
            feed_fill(&attempts->feed, read, USUAL_BATCH);
            attempts->next_item = attempts->next_grid = 0;
        }
        if (read->item_count == 0 || attempts->failure.size > 0 || attempts->failure.failed)
            return NULL;
        const Item *item = &read->items[attempts->next_item];
        attempts->failure.failed |= read->strings.failed;
        if (batch_has_answer(item))
            return item;
        if (item->kind == ITEM_INPUT_FAILED)
            buffer_format(&attempts->failure, "%s: %s", batch_string(read, item->source),
                          batch_string(read, item->message));
    }
}

/* Says why some could not be read, if so. */
static bool say_failure(Attempts *attempts) {
    Buffer *failure = &attempts->failure;
    if (failure->size > 0 || failure->failed)
        console_say_with(failure, "%s", buffer_string(failure));
    return failure->size > 0 || failure->failed;
}

static const Item *take_attempt(Attempts *attempts) {
    const Item *item = peek_attempt(attempts);
    attempts->next_item += item != NULL;
    attempts->grid_count += item != NULL;
    return item;
}

bool attempts_are_there(Attempts *attempts) {
    if (peek_attempt(attempts))
        return true;
    if (!say_failure(attempts))
        console_say("%s: no puzzle found", attempts->operand);
    return false;
}

/* Only a pause in the attempts cuts their batch short. */
size_t attempts_await(Attempts *attempts, size_t most) {
    if (!peek_attempt(attempts) || attempts->feed.state == FEED_ENDED ||
        attempts->read->item_count == USUAL_BATCH)
        return most;
    const size_t ready = attempts->read->item_count - attempts->next_item;
    return ready < most ? ready : most;
}

/* A puzzle with a malformed attempt gets no answer, and a message about the attempt. */
static void note_malformed(const Batch *read, const Item *attempt, Batch *batch, Item *item) {
    batch->strings.failed |= read->strings.failed;
    item->attempt = ATTEMPT_MALFORMED;
    item->status = STATUS_ERROR;
    item->message = batch_add_formatted(batch, "its attempt: %s:%" PRIu64 ": %s",
                                        batch_string(read, attempt->source), attempt->line,
                                        attempt->message ? batch_string(read, attempt->message)
                                                         : FAULT_TWO_ATTEMPTS);
}

void attempts_pair(Attempts *attempts, Batch *batch) {
    Board *paired = batch->attempts;
    for (Item *item = batch->items; item < batch->items + batch->item_count; item++) {
        attempts->puzzles_failed |= item->kind == ITEM_INPUT_FAILED;
        if (!batch_has_answer(item))
            continue;
        attempts->puzzle_count++;
        const Item *attempt = take_attempt(attempts);
        const bool has_grid = attempt && attempt->kind == ITEM_PUZZLE;
        const size_t grid = attempts->next_grid;
        attempts->next_grid += has_grid;
        if (item->kind != ITEM_PUZZLE)
            continue;
        const bool is_position = has_grid && attempt->other_board == OTHER_POSITION;
        item->other_board = is_position ? OTHER_POSITION : OTHER_NONE;
        /* The grid beside an attempt is passed over only if it is the puzzle. */
        if (is_position && attempts->keeps_strikes)
            *paired = attempts->read->attempts[grid];
        else if (has_grid &&
                 (attempt->other_board != OTHER_PUZZLE ||
                  memcmp(&attempts->read->attempts[grid], &batch->puzzles[paired - batch->attempts],
                         sizeof(Board)) == 0))
            *paired = attempts->read->puzzles[grid];
        else if (attempt)
            note_malformed(attempts->read, attempt, batch, item);
        else
            item->attempt = ATTEMPT_MISSING;
        paired++;
    }
}

bool attempts_finish(Attempts *attempts) {
    /* Empty lines at the very end are attempts only as far as there are puzzles for them. */
    uint64_t count = attempts->grid_count;
    for (const Item *surplus; (surplus = take_attempt(attempts));)
        count = surplus->attempt == ATTEMPT_MISSING ? count : attempts->grid_count;
    attempts->grid_count = count;
    if (say_failure(attempts) || attempts->puzzles_failed)
        return false;
    if (attempts->grid_count != attempts->puzzle_count)
        console_say("the files differ in length: %" PRIu64 " puzzle%s, but %" PRIu64
                    " attempt%s in %s",
                    attempts->puzzle_count, console_plural(attempts->puzzle_count),
                    attempts->grid_count, console_plural(attempts->grid_count), attempts->operand);
    return attempts->grid_count == attempts->puzzle_count;
}
