/* The exit status. The highest that applies wins. */
#ifndef CLI_STATUS_H
#define CLI_STATUS_H

typedef enum Status {
    STATUS_ANSWERED = 0,
    STATUS_UNANSWERED = 1, /* some puzzle is unsolvable, ambiguous or stuck */
    STATUS_ERROR = 2,
} Status;

#endif
