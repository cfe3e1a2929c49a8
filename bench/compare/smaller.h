/* Finding a size at which slow programs finish too. The workspace must be open. */
#ifndef FLOE_BENCH_COMPARE_SMALLER_H
#define FLOE_BENCH_COMPARE_SMALLER_H

#include "bench/timing/pairing.h"
#include "bench/timing/workload.h"

/* Repeats each experiment in which a side ran out of time on a generated case, at the largest size
 * at which all finish with time to spare. */
floe_status floe_add_smaller_cases(floe_workload *workload, floe_pairing *pairing);

#endif
