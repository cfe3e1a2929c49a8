#include "gen/schedule.h"

/* The longest side in each round of the climb; 0 is the schedule's largest size exactly. */
static const uint32_t CLIMB[] = {1, 3, 3, 3, 3, 3, 5,  5,  5,  5,  5,  5,  7,   7,
                                 7, 7, 9, 9, 9, 9, 13, 13, 21, 21, 49, 99, 199, 0};
enum { ROUNDS_BETWEEN_LARGEST = 120, COSTLY_EVERY = 16, MOST_FAMILIES = 32 };

static floe_size largest_of(const floe_schedule *schedule) {
    const uint32_t side = schedule->puzzle->contest_side;
    return schedule->largest.rows > 0 ? schedule->largest : (floe_size){side, side};
}

static bool is_asked_for(const floe_schedule *schedule, const floe_family *family) {
    for (size_t i = 0; i < schedule->only_count; i++)
        if (schedule->only[i] == family)
            return true;
    return schedule->only_count == 0 && (schedule->outside_contest || !family->outside_contest);
}

static uint64_t list_families(const floe_schedule *schedule, const floe_family **families) {
    uint64_t count = 0;
    const floe_family *family = NULL;
    for (size_t i = 0;
         count < MOST_FAMILIES && (family = floe_family_at(schedule->puzzle, i)) != NULL; i++)
        if (is_asked_for(schedule, family) && family->least.rows <= largest_of(schedule).rows &&
            family->least.cols <= largest_of(schedule).cols)
            families[count++] = family;
    return count;
}

/* In a short schedule, the last turn of every family is at the largest size, if there is room for
 * two turns. */
static uint64_t last_turns(const floe_schedule *schedule, uint64_t families) {
    return schedule->cases >= 2 * families ? families : 1;
}

floe_schedule_range floe_schedule_summit(const floe_schedule *schedule) {
    const floe_family *families[MOST_FAMILIES];
    if (schedule->puzzle == NULL || schedule->puzzle->one_contest_size)
        return (floe_schedule_range){0, 0};
    const uint64_t count = list_families(schedule, families);
    const uint64_t end = FLOE_MIN(schedule->cases, FLOE_COUNT(CLIMB) * count);
    return (floe_schedule_range){end - last_turns(schedule, count), end};
}

static uint32_t longest_side(const floe_schedule *schedule, uint64_t index, uint64_t families) {
    const uint64_t steps = FLOE_COUNT(CLIMB);
    const uint64_t round = index / families;
    if (schedule->cases < steps * families) {
        const uint64_t last = last_turns(schedule, families);
        if (index > 0 && index + last >= schedule->cases)
            return 0;
        return CLIMB[index * (steps - 1) / FLOE_MAX(schedule->cases - last, 1) % steps];
    }
    if (round < steps)
        return CLIMB[round];
    return (round + 1 - steps) % ROUNDS_BETWEEN_LARGEST == 0 ? 0 : CLIMB[1 + round % (steps - 2)];
}

/* Half of all sides are the longest allowed, and the rest any odd length. */
static uint32_t draw_side(floe_random *random, uint32_t longest) {
    const uint32_t any = 1 + 2 * floe_random_below(random, (longest + 1) / 2);
    return floe_random_below(random, 2) == 0 ? longest : any;
}

floe_recipe floe_schedule_case(const floe_schedule *schedule, uint64_t index) {
    const floe_family *families[MOST_FAMILIES];
    const uint64_t count = list_families(schedule, families);
    if (count == 0)
        return (floe_recipe){.knob = FLOE_KNOB_UNSET};
    const uint64_t round = index / count;
    floe_random random = floe_random_start(schedule->seed, index);
    uint64_t seed = (schedule->seed - 1) * 1000000 + round + 1;
    const floe_family *family = families[index % count];
    /* A family that is slow to build mostly gives its turn to another, with an unrelated seed. */
    while (family->costly && schedule->only_count == 0 && round % COSTLY_EVERY >= 2) {
        family = families[floe_random_below(&random, (uint32_t)count)];
        seed = floe_random_next(&random) >> 24;
    }
    floe_size size = largest_of(schedule);
    const uint32_t longest =
        schedule->puzzle->one_contest_size ? 0 : longest_side(schedule, index, count);
    if (longest > 0) {
        size.rows = draw_side(&random, FLOE_MIN(longest, size.rows));
        size.cols = draw_side(&random, FLOE_MIN(longest, size.cols));
    }
    return floe_recipe_near(family, size, seed);
}
