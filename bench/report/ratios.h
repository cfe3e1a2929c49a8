/* Ratios in the forms that people say them. Each is empty where the ratio is not known. */
#ifndef FLOE_BENCH_REPORT_RATIOS_H
#define FLOE_BENCH_REPORT_RATIOS_H

#include "bench/results/measure.h"
#include "bench/results/statistics.h"

/* "1.05", "25.0" or "2,500". */
floe_figure floe_show_factor(double factor);
/* "250× as fast", and for a speed-up below 1 "4.00× as long". A measure that is no time reads
 * "250× fewer" and "4.00× as many". */
floe_figure floe_show_speedup(double speedup, const floe_measure_kind *measure);
/* What follows floe_show_speedup: the longer side of the interval, as "±3%", or the ends of a wide
 * one, as "(0.80 to 3.10)". An exact ratio has none. */
floe_figure floe_show_margin(floe_estimate speedup);

#endif
