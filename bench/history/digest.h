/* The files of a store, each boiled down to one number for each measure. */
#ifndef FLOE_BENCH_HISTORY_DIGEST_H
#define FLOE_BENCH_HISTORY_DIGEST_H

#include "bench/history/history.h"
#include "core/floe.h"

#include <pthread.h>
#include <stdatomic.h>

enum { FLOE_READ_FAILURE = UINT16_MAX, FLOE_BARE_PASS = FLOE_READ_FAILURE - 1 };

typedef struct floe_reading {
    uint32_t benchmark;
    uint16_t series; /* or FLOE_READ_FAILURE, or FLOE_BARE_PASS for a pass without a measure */
    uint16_t verdict;
    double value;
    floe_footing footing;
} floe_reading;

/* A benchmark, and the one that it was in runs which were imported without parameters. */
typedef struct floe_renaming {
    size_t former;
    size_t present;
} floe_renaming;

typedef struct floe_digest {
    floe_past_run run;
    char *fault; /* why the file could not be read */
    double date;
    double recorded;
    floe_reading *readings;
    size_t count;
    size_t result_count;
    floe_renaming *renamings;
    size_t renaming_count;
} floe_digest;

typedef struct floe_digests {
    floe_history *history; /* has the benchmarks and series that the readings refer to */
    floe_digest *items;
    size_t count;
    atomic_size_t next;
    pthread_mutex_t lock; /* for the benchmarks and their index */
    json_t *index;
} floe_digests;

/* Reads the files on all cores, and leaves them in date order. One that cannot be read is only
 * named in the history. Free the digests even after a failure. */
floe_status floe_digest_store(floe_context *context, const char *store, floe_digests *digests);
void floe_digest_free(floe_digest *file);
void floe_digests_free(floe_digests *digests);

/* Makes the reading one of another benchmark. */
void floe_move_reading(floe_digests *digests, floe_reading *item, size_t benchmark);

#endif
