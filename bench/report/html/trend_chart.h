/* A series as a picture, of a size that does not grow with the length of the history. */
#ifndef FLOE_BENCH_REPORT_HTML_TREND_CHART_H
#define FLOE_BENCH_REPORT_HTML_TREND_CHART_H

#include "bench/history/history.h"

/* With axes, noise bands, and a numbered mark and a line of words for each finding. `colour` is a
 * class. It sets `named` for each run that a tap on the chart can ask for. */
void floe_put_trend_chart(floe_buffer *out, const floe_history *history,
                          const floe_benchmark_history *benchmark, const floe_series *series,
                          const char *colour, bool *named);
/* The line alone, in a tenth of the bytes. */
void floe_put_sparkline(floe_buffer *out, const floe_series *series, const char *colour);

#endif
