#include "cli/delivery.h"

#include <stdlib.h>

#include "cli/console.h"

/* Another thread may be waiting for input that never comes, so there is no orderly way out. */
_Noreturn static void give_up(Delivery *delivery) {
    output_abandon(delivery->output);
    console_erase_progress();
    _Exit(STATUS_ERROR);
}

static void write_up_to(Delivery *delivery, const Batch *batch, size_t *written, size_t end) {
    if (end > *written &&
        !output_write(delivery->output, batch->output.bytes + *written, end - *written))
        give_up(delivery);
    *written = end;
}

/* The output is written in one piece, unless a message or a change of file falls within it. */
static void send_in_turn(Delivery *delivery, const Parcel *parcel) {
    const Batch *batch = parcel->batch;
    Output *output = delivery->output;
    size_t written = 0;
    size_t answered = 0;
    for (size_t i = parcel->first; i <= parcel->end && i < batch->item_count; i++) {
        const Item *item = &batch->items[i];
        if (batch_has_answer(item) && output_changes_at(output, item->input)) {
            write_up_to(delivery, batch, &written, answered);
            output_change(output, item->input);
        }
        if (i == parcel->end)
            break;
        answered = item->output_end;
        if (report_count(&delivery->report, item)) {
            write_up_to(delivery, batch, &written, answered);
            report_message(batch, item);
        }
        if (batch_has_answer(item))
            output_note_puzzle(output, item->kind == ITEM_MALFORMED);
        if (item->kind == ITEM_INPUT_FAILED)
            output_note_failed_input(output, item->input);
    }
    write_up_to(delivery, batch, &written, batch->output.size);
}

void delivery_send(Delivery *delivery, const Parcel *parcel) {
    Batch *batch = parcel->batch;
    platform_lock(delivery->monitor);
    while (delivery->turn != parcel->batch_number)
        platform_wait(delivery->monitor);
    if (batch->output.failed || batch->strings.failed) {
        console_say("out of memory");
        give_up(delivery);
    }
    send_in_turn(delivery, parcel);
    batch->output.size = 0;
    delivery->report.guesses += parcel->guesses;
    if (parcel->end == batch->item_count) {
        report_progress(&delivery->report, 0);
        delivery->turn++;
        platform_wake_all(delivery->monitor);
    }
    platform_unlock(delivery->monitor);
}

bool delivery_is_turn(Delivery *delivery, uint64_t batch_number) {
    platform_lock(delivery->monitor);
    const bool is_turn = delivery->turn == batch_number;
    platform_unlock(delivery->monitor);
    return is_turn;
}

void delivery_show_solutions(Delivery *delivery, uint64_t solutions) {
    platform_lock(delivery->monitor);
    report_progress(&delivery->report, solutions);
    platform_unlock(delivery->monitor);
}
