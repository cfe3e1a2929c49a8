/* How a program's cost grows with the size of its input. */
#ifndef FLOE_BENCH_RESULTS_GROWTH_H
#define FLOE_BENCH_RESULTS_GROWTH_H

#include "bench/results/run.h"

typedef struct floe_case_size {
    char *
        family; /* the name with a star for its size, or NULL if it has none; the caller frees it */
    double size;
    bool in_cells;
    bool of_file; /* it may then be only the file's number */
} floe_case_size;

/* "ROWSxCOLS" anywhere, as in "snake-63x63.in", or else a last number, as in "BM_sort/1024",
 * "n=0.5" or "size-1000.txt". */
floe_case_size floe_size_of_case(const char *name);

typedef struct floe_growth_point {
    double size;
    double cost;
    const floe_result *result; /* the fit does not read it */
} floe_growth_point;

/* cost = start_up + factor * size^power */
typedef struct floe_growth {
    double power; /* NAN with fewer than two sizes */
    double start_up;
    double factor;
    size_t sizes;      /* the distinct ones */
    const char *doubt; /* why the fit is poor, in a few words; NULL if it is good */
} floe_growth;

/* The points are in order of size. Those without a positive cost are left out. */
floe_growth floe_fit_growth(const floe_growth_point *points, size_t count);
/* "cells^1.02" or "size^1.02"; empty without a power. */
floe_figure floe_show_growth(const floe_growth *growth, bool in_cells);

/* One program on the cases whose names differ only in their size. */
typedef struct floe_curve {
    char *family;
    bool in_cells;
    floe_level level;
    const char *program;
    floe_growth_point *points; /* at least one, by size; each cost is floe_result_cost */
    size_t count;
    floe_growth growth;
} floe_curve;

/* They point into the run, and are sorted by family, level and program. */
typedef struct floe_curves {
    floe_curve *items;
    size_t count;
} floe_curves;

floe_curves floe_list_curves(const floe_run *run);
void floe_curves_free(floe_curves *curves);

#endif
