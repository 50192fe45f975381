/* Hands answers and messages to the user in input order, whichever thread finishes first. */
#ifndef CLI_DELIVERY_H
#define CLI_DELIVERY_H

#include "cli/output.h"
#include "cli/report.h"

typedef struct Delivery {
    Monitor *monitor; /* guards the rest, and the console */
    uint64_t turn;    /* the number of the batch that may deliver */
    Output *output;
    Report report;
} Delivery;

/* The answers of a batch that are ready: those of the items from `first` up to `end`. Any output
 * after theirs is the start of the answer to the item at `end`. */
typedef struct Parcel {
    Batch *batch;
    uint64_t batch_number;
    size_t first, end;
    uint64_t guesses;
} Parcel;

/* Waits for the batch's turn, writes the parcel, and empties the batch's output. After the last
 * item, the turn passes on. If the output fails for good, the program ends here. */
void delivery_send(Delivery *delivery, const Parcel *parcel);

/* Whether the output is waiting for this batch. If so, it stays so until the batch is all sent. */
bool delivery_is_turn(Delivery *delivery, uint64_t batch_number);

/* Shows how far a long count has come. */
void delivery_show_solutions(Delivery *delivery, uint64_t solutions);

#endif
