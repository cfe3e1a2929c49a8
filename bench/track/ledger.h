/* What a store holds of one way of tracking: the same machine, build, program and cases. */
#ifndef FLOE_BENCH_TRACK_LEDGER_H
#define FLOE_BENCH_TRACK_LEDGER_H

#include "bench/git/revision.h"
#include "bench/results/run.h"
#include "bench/track/request.h"
#include "core/floe.h"
#include "support/json.h"

#include <sha2.h>

typedef struct floe_ledger {
    const floe_tracking *request;
    char method[SHA256_DIGEST_STRING_LENGTH]; /* a digest of that way */
    json_t *paths;                            /* of the run of each commit, by its full hash */
    int lock;
} floe_ledger;

/* Waits until no other tracker has the store: two at once would disturb each other's times, and
 * measure a commit twice. Close the ledger even after a failure. */
floe_status floe_ledger_open(floe_context *context, const floe_tracking *request,
                             floe_ledger *ledger);
void floe_ledger_close(floe_ledger *ledger);

/* The full hash of the commit that has this short one; NULL if it is not among them. */
const char *floe_ledger_commit(const floe_ledger *ledger, const char *label);
/* NULL if the commit has not been measured in this way. */
const char *floe_ledger_path(const floe_ledger *ledger, const char *commit);
floe_status floe_ledger_record(floe_context *context, floe_ledger *ledger,
                               const floe_revision *revision, floe_run *run);

#endif
