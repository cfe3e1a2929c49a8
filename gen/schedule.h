/* Which input a stress test tries as its n-th case. */
#ifndef FLOE_GEN_SCHEDULE_H
#define FLOE_GEN_SCHEDULE_H

#include "gen/family.h"

typedef struct floe_schedule {
    const floe_puzzle *puzzle; /* NULL for a problem that has no sizes */
    floe_size largest;         /* 0x0 is the contest's */
    uint64_t seed;
    uint64_t cases;       /* a short schedule climbs faster, so that it too ends at the largest */
    bool outside_contest; /* take the families that no contest input belongs to as well */
    const floe_family *const *only; /* if there are any, these families alone */
    size_t only_count;
} floe_schedule;

/* The families take turns. Where sizes vary they start at 1x1, reach the largest within a few
 * hundred cases, and from then on are mostly small, because small cases are quick. */
floe_recipe floe_schedule_case(const floe_schedule *schedule, uint64_t index);

typedef struct floe_schedule_range {
    uint64_t first;
    uint64_t end;
} floe_schedule_range;

/* The cases with which the first climb ends, at the largest size; none where sizes do not vary. */
floe_schedule_range floe_schedule_summit(const floe_schedule *schedule);

#endif
