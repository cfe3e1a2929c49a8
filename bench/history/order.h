/* The order of a store's runs: by ancestry where their commits are known, and else by date. */
#ifndef FLOE_BENCH_HISTORY_ORDER_H
#define FLOE_BENCH_HISTORY_ORDER_H

#include "bench/history/digest.h"
#include "bench/history/history.h"
#include "core/floe.h"

/* Takes the runs in date order, sorts them, and numbers their commits. It drops those before the
 * query's `since`, and those that are not on its branch. */
floe_status floe_order_runs(floe_context *context, const floe_history_query *query,
                            floe_digests *digests);

#endif
