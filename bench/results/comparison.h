/* What a gate found: OLD beside NEW on each case, and whether NEW may pass. */
#ifndef FLOE_BENCH_RESULTS_COMPARISON_H
#define FLOE_BENCH_RESULTS_COMPARISON_H

#include "bench/results/measure.h"
#include "bench/results/result.h"
#include "bench/results/statistics.h"
#include "bench/results/verdict.h"

enum { FLOE_OLD, FLOE_NEW };

typedef enum floe_pace {
    FLOE_UNSURE,
    FLOE_SAME,
    FLOE_FASTER,
    FLOE_SLOWER,
    FLOE_ADDED,  /* only NEW has the case */
    FLOE_REMOVED /* only OLD has it */
} floe_pace;

/* As the run file spells them, then NULL. */
extern const char *const FLOE_PACE_NAMES[];

/* One measure on both sides. A side that lacks it has NAN. */
typedef struct floe_shift {
    const floe_measure_kind *kind;
    double before;
    double after;
    int harm; /* as from floe_harm, but 0 for a change too small to count */
} floe_shift;

typedef struct floe_comparison {
    char *case_name;
    char *program; /* of NEW's result, or of OLD's where NEW has none; may be NULL */
    floe_level level;
    floe_verdict verdicts[2]; /* OLD's and NEW's */
    floe_pace pace;           /* by the gate's own measure */
    floe_estimate ratio;      /* NEW / OLD in that measure */
    size_t pairs;
    /* Where NEW is slower in some runs only: how many pairs it lost widely. The ratio is then that
     * of the means. */
    size_t slow_pairs;
    bool suspect; /* in a stored gate: it looked slower when the time ran out */
    floe_shift *shifts;
    size_t shift_count;
} floe_comparison;

/* A function whose cost changed. */
typedef struct floe_hotspot {
    char *case_name;
    char *function;
    double before; /* instructions */
    double after;
    double cycles; /* the estimated change in its cost; 0 if only instructions were counted */
    char *cause;   /* the kind of cost that changed most; may be NULL */
} floe_hotspot;

typedef struct floe_gate_result {
    bool passed;
    char *names[2];                   /* OLD's and NEW's; either may be NULL */
    const floe_measure_kind *measure; /* that the paces are about */
    double threshold;                 /* a fraction */
    floe_comparison *comparisons;
    size_t count;
    floe_hotspot *hotspots; /* by case, and there the largest change first */
    size_t hotspot_count;
    floe_words notes; /* sentences for the user */
} floe_gate_result;

/* Copies the names, in place of any that the gate had. */
void floe_name_sides(floe_gate_result *gate, const char *old, const char *new);
/* Either result may be NULL. The comparison is unsure, added or removed, and has no shifts yet. */
floe_comparison *floe_add_comparison(floe_gate_result *gate, const floe_result *old,
                                     const floe_result *new);
void floe_add_shift(floe_comparison *comparison, floe_shift shift);
/* NEW fails, or some measure is worse. */
bool floe_is_regression(const floe_comparison *comparison);
/* NULL if neither side has the measure. */
const floe_shift *floe_find_shift(const floe_comparison *comparison, const floe_measure_kind *kind);

/* One word for the whole comparison: NEW's failure, "slower", "worse" for any other regression, or
 * else the pace. */
const char *floe_comparison_verdict(const floe_comparison *comparison);
/* Such as "more moves", for a shift whose harm is not 0. */
floe_figure floe_name_shift(const floe_shift *shift);
/* NEW's failure, or a name for each measure that is worse. The caller frees them. */
floe_words floe_regression_reasons(const floe_comparison *comparison);

typedef struct floe_gate_tally {
    size_t regressions;
    size_t shared_failures; /* of NEW and OLD alike */
    size_t old_failures;    /* of OLD alone */
    size_t compared;        /* the cases that both sides ran */
    size_t unsure;          /* of those */
} floe_gate_tally;

floe_gate_tally floe_tally_gate(const floe_gate_result *gate);
/* Whether a gate without regressions has still not shown that NEW is no worse. */
bool floe_leaves_doubt(floe_gate_tally tally);
void floe_gate_result_free(floe_gate_result *gate);

#endif
