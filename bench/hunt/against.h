/* Hunts for the input that costs a program most, and checks every answer on the way. The workspace
 * must be open. */
#ifndef FLOE_BENCH_HUNT_AGAINST_H
#define FLOE_BENCH_HUNT_AGAINST_H

#include "bench/cases/problem.h"
#include "bench/language/subject.h"
#include "bench/results/statistics.h"
#include "bench/stress/failure.h"
#include "gen/search/scorer.h"

typedef enum floe_cost {
    FLOE_COST_TIME,
    FLOE_COST_INSTRUCTIONS,
    FLOE_COST_MEMORY,
    FLOE_COST_MOVES, /* above the lower bound */
    FLOE_COST_NONE   /* only a failure counts */
} floe_cost;

/* As --goal spells them, then NULL. */
extern const char *const FLOE_COST_NAMES[];

/* Such as "3.1 ms", or "12 moves above the bound". */
floe_figure floe_show_cost(floe_cost cost, double amount);

typedef struct floe_against_order {
    const floe_problem *problem;
    const floe_subject *subject;
    floe_limits limits;
    floe_cost cost;
    floe_size size;        /* 0x0 for the problem's largest */
    const floe_case *from; /* or NULL */
    uint64_t seed;
    floe_horizon end;
    size_t threads;
} floe_against_order;

typedef struct floe_against_result {
    /* The input that costs most; without bytes if the hunt ended before any had a figure. */
    floe_buffer best;
    /* Noisy figures are medians of last runs by turns, in which the search had no say. A gain that
     * these do not bear out is given up. */
    double best_cost;
    double from_cost;
    double family_cost;
    char *family_origin; /* of the hardest case that a family gave; may be NULL */
    size_t families;
    size_t families_tried;
    uint64_t evals;
    floe_estimate ratio;    /* of the best to the worst family; NAN if there is none to give */
    bool gained;            /* over the input that was given, or else over the worst family */
    floe_execution failure; /* the first, which ends the hunt */
} floe_against_result;

/* An interrupt ends the hunt early, with FLOE_OK. Free the result even after a failure. */
floe_status floe_hunt_against(floe_context *context, const floe_against_order *order,
                              floe_against_result *result);
void floe_against_free(floe_context *context, floe_against_result *result);

#endif
