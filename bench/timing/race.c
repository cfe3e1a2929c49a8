#include "bench/timing/race.h"

#include "bench/results/measure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double ROUND_SECONDS = 0.15;

floe_race floe_race_new(const floe_conditions *conditions, const floe_runner *runner,
                        const floe_case *input, floe_run *run) {
    /* The order must be one that nothing else on the machine can keep in step with. */
    return (floe_race){conditions, runner, input, run,
                       .random =
                           floe_random_start((uint64_t)(conditions->now() * 1e9), run->count)};
}

void floe_race_free(floe_race *race) {
    for (size_t i = 0; i < race->count; i++)
        floe_buffer_free(&race->entrants[i].accepted);
    free(race->entrants);
    *race = (floe_race){0};
}

floe_result *floe_race_result(const floe_race *race, size_t entrant) {
    return &race->run->results[race->entrants[entrant].result];
}

static bool is_running(const floe_race *race, size_t entrant) {
    return !race->entrants[entrant].withdrawn &&
           floe_race_result(race, entrant)->verdict == FLOE_VERDICT_OK;
}

size_t floe_race_runners(const floe_race *race) {
    size_t runners = 0;
    for (size_t i = 0; i < race->count; i++)
        runners += is_running(race, i);
    return runners;
}

floe_status floe_race_enter(floe_race *race, const floe_subject *subject) {
    *FLOE_APPEND(race->entrants, race->count) = (floe_entrant){subject, .result = race->run->count};
    floe_run_add(race->run, race->input->name, subject->name, race->runner->level)->role =
        subject->role;
    return race->runner->check != NULL ? race->runner->check(race, race->count - 1) : FLOE_OK;
}

/* Fills `order` with `laps` shuffles of the entrants that are still running. */
static size_t draw_order(floe_race *race, size_t laps, size_t *order) {
    size_t count = 0;
    for (size_t lap = 0; lap < laps; lap++) {
        const size_t first = count;
        for (size_t entrant = 0; entrant < race->count; entrant++) {
            if (!is_running(race, entrant))
                continue;
            const size_t place =
                first + floe_random_below(&race->random, (uint32_t)(count - first + 1));
            order[count++] = order[place];
            order[place] = entrant;
        }
    }
    return count;
}

static void keep_sample(floe_race *race, size_t entrant, double value) {
    floe_result *result = floe_race_result(race, entrant);
    race->entrants[entrant].laps++;
    if (strcmp(race->runner->measure, FLOE_TIME_MEASURE) == 0)
        floe_samples_add(&result->time_ns, value);
    else
        floe_result_observe(result, race->runner->measure, value);
}

static floe_status run_round(floe_race *race, size_t most_laps) {
    const size_t runners = floe_race_runners(race);
    const size_t laps = (size_t)fmax(1, fmin(ROUND_SECONDS / race->lap_seconds,
                                             (double)FLOE_MIN(most_laps, race->runner->most_laps)));
    size_t *order = floe_must_alloc(laps * race->count, sizeof *order);
    const size_t count = draw_order(race, laps, order);
    floe_samples samples = {0};
    const floe_status status =
        count > 0 ? race->runner->sample(race, order, count, &samples) : FLOE_OK;
    for (size_t i = 0; status == FLOE_OK && floe_race_runners(race) == runners && i < count; i++)
        keep_sample(race, order[i], samples.values[i]);
    floe_samples_free(&samples);
    free(order);
    return status;
}

floe_status floe_race_round(floe_race *race) {
    return run_round(race, SIZE_MAX);
}

static size_t laps_run(const floe_race *race) {
    size_t laps = 0;
    for (size_t i = 0; i < race->count; i++)
        laps = is_running(race, i) ? race->entrants[i].laps : laps;
    return laps;
}

floe_status floe_race_laps(floe_race *race, size_t laps) {
    while (floe_race_runners(race) > 0 && laps_run(race) < laps)
        FLOE_TRY(run_round(race, laps - laps_run(race)));
    return FLOE_OK;
}

floe_status floe_race_warm_up(floe_race *race, size_t laps) {
    FLOE_TRY(floe_race_laps(race, laps));
    for (size_t i = 0; i < race->count; i++) {
        race->entrants[i].laps = 0;
        floe_result_drop_samples(floe_race_result(race, i));
    }
    return FLOE_OK;
}

bool floe_race_varies(const floe_race *race) {
    bool varies = false;
    for (size_t i = 0; i < race->count; i++)
        for (size_t k = 0; floe_measure_at(k) != NULL; k++)
            varies |= floe_result_varies(floe_race_result(race, i), floe_measure_at(k));
    return varies;
}

floe_status floe_race_for(floe_race *race, double seconds, size_t least) {
    const double end = race->conditions->now() + seconds;
    if (floe_measure_kind_of(race->runner->measure)->repeats != FLOE_NOISY) {
        FLOE_TRY(floe_race_laps(race, 2));
        if (!floe_race_varies(race))
            return FLOE_OK;
    }
    while (floe_race_runners(race) > 0 && (laps_run(race) < least || race->conditions->now() < end))
        FLOE_TRY(floe_race_round(race));
    return FLOE_OK;
}
