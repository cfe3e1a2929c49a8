/* The one table of measures: how each is shown, which way is better, how well it repeats, and
 * the least change that counts. Run files, the gate, baselines and histories all go by it. */
#ifndef FLOE_BENCH_RESULTS_MEASURE_H
#define FLOE_BENCH_RESULTS_MEASURE_H

#include "support/table.h"

#define FLOE_TIME_MEASURE "time_ns"
#define FLOE_CPU_MEASURE "cpu_ns"
#define FLOE_SCORE_MEASURE "score"

typedef enum floe_direction {
    FLOE_HIGHER_IS_BETTER = -1,
    FLOE_NO_DIRECTION,
    FLOE_LOWER_IS_BETTER,
    FLOE_MUST_NOT_CHANGE /* a fact of the case, so a change either way is a fault */
} floe_direction;

/* What must stay the same, beside the code, for a measure to give the same value again. */
typedef enum floe_repeatability {
    FLOE_NOISY,
    FLOE_EXACT_IN_A_BUILD, /* the compiler and the instruction set */
    FLOE_EXACT_ON_AN_ISA,
    FLOE_EXACT
} floe_repeatability;

/* Which of a result's lists of times a measure is. */
typedef enum floe_sampled {
    FLOE_CLOCK_SAMPLES = 1,
    FLOE_CPU_SAMPLES,
    FLOE_OWN_SAMPLES
} floe_sampled;

typedef struct floe_measure_kind {
    const char *name;  /* NULL for another project's counter */
    const char *title; /* likewise */
    const char *unit;
    floe_figure (*show)(double value);
    floe_direction direction;
    floe_repeatability repeats;
    /* A change counts when it is larger than both of these. */
    double least_amount;
    double least_fraction;
    double jitter;        /* the fraction by which an exact measure may move and still repeat */
    bool no_threshold;    /* a command's --threshold does not replace least_fraction */
    floe_sampled sampled; /* 0 for a measure that is shown as one value */
    bool charted;         /* the report draws it beside time, in bars and against size */
    bool restates;        /* it tells what another measure does, so no gate or history judges it */
    bool is_metric;       /* it is a user's: a checker's score, or a figure that a program prints */
} floe_measure_kind;

enum { FLOE_MOST_METRICS = 200 };

/* Adds a row for a figure of the answer, which is judged as moves are. A name that has a row keeps
 * it as it is. Returns whether the name is now a metric's. */
bool floe_define_metric(const char *name, floe_direction direction);

/* floe's own measures, time first, then the metrics, then NULL. */
const floe_measure_kind *floe_measure_at(size_t index);
/* Kinds are rows of one table, so their addresses give the order in which to show them. */
const floe_measure_kind *floe_measure_kind_of(const char *name);
/* The kind of another project's counter, even if one of floe's measures has the same name. */
const floe_measure_kind *floe_counter_kind_of(const char *name);

/* `threshold` is a fraction, or NAN for the measure's own. */
double floe_least_fraction(const floe_measure_kind *kind, double threshold);
bool floe_change_counts(const floe_measure_kind *kind, double before, double after,
                        double threshold);
/* 1 if the change is for the worse, -1 if for the better, and else 0, whatever its size. */
int floe_harm(const floe_measure_kind *kind, double before, double after);

#endif
