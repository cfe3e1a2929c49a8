/* Measuring each commit of a range into the history, by turns with an anchor build.
 * The workspace must be open. */
#ifndef FLOE_BENCH_TRACK_TRACK_H
#define FLOE_BENCH_TRACK_TRACK_H

#include "bench/track/request.h"

typedef struct floe_track_tally {
    size_t recorded;
    size_t known; /* the store had them already, measured in the same way */
    size_t broken;
    floe_words notes; /* the caller frees them, even after a failure */
} floe_track_tally;

/* Goes from the oldest commit to the newest, and records each before it starts the next. The tally
 * must be zeroed. */
floe_status floe_track(const floe_tracking *tracking, floe_track_tally *tally);

#endif
