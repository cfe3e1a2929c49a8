/* Why a subject is measured. */
#ifndef FLOE_BENCH_RESULTS_ROLE_H
#define FLOE_BENCH_RESULTS_ROLE_H

typedef enum floe_role {
    FLOE_CONTENDER,
    FLOE_REFERENCE, /* the others on its case are given as ratios to it */
    FLOE_FLOOR,     /* the least that a program could do; it may print anything */
    FLOE_PHASE,     /* one part of a contender's work */
    FLOE_SWEEP,     /* a contender alone, at one of several sizes */
    FLOE_GENERATOR  /* must print the case itself */
} floe_role;

#endif
