/* The chart of the first screen: a row for each case, with dots on one logarithmic scale, and
 * figures beside them. It is a table, so that its text keeps its size on any screen. */
#ifndef FLOE_BENCH_REPORT_HTML_CASE_CHART_H
#define FLOE_BENCH_REPORT_HTML_CASE_CHART_H

#include "bench/report/html/markup.h"
#include "bench/report/html/page.h"

/* More rows would bury the sections, which have them all. */
enum { FLOE_MOST_CASE_ROWS = 24 };

typedef enum floe_case_column {
    FLOE_CASE_RATIO,
    FLOE_CASE_SECOND_RATIO,
    FLOE_CASE_COST,
    FLOE_CASE_MEMORY,
    FLOE_CASE_MOVES,
    FLOE_CASE_COLUMNS
} floe_case_column;

typedef struct floe_dot {
    const char *program;
    floe_estimate at;
    bool hollow;
} floe_dot;

typedef struct floe_case_row {
    char *heading; /* owned; above the first row of a group, and else NULL */
    const char *name;
    bool alarming;
    bool spare; /* it is shown only when the filter picks it */
    floe_figure figures[FLOE_CASE_COLUMNS];
    floe_figure asides[FLOE_CASE_COLUMNS]; /* in small print after each */
    floe_dot *dots;
    size_t dot_count;
} floe_case_row;

typedef struct floe_case_chart {
    const char *titles[FLOE_CASE_COLUMNS]; /* a column without figures is left out */
    const floe_measure_kind *scale;        /* of the dots; NULL for ratios */
    floe_axis axis;
    floe_case_row *rows;
    size_t count;
} floe_case_chart;

/* `scale` is NULL for a chart of ratios. */
floe_case_chart floe_case_chart_new(const floe_measure_kind *cost, const floe_measure_kind *scale);
/* Valid until the next is added. */
floe_case_row *floe_add_case_row(floe_case_chart *chart, const char *name, bool spare);
/* Adds to the last row, unless the value is not known. */
void floe_add_dot(floe_case_chart *chart, floe_dot dot);
/* Frees the chart. Writes nothing if it has no rows. */
void floe_put_case_chart(const floe_page *page, floe_case_chart *chart);

#endif
