#include "bench/results/ranking.h"

#include "support/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const floe_measure_kind *floe_cost_measure(const floe_result *result) {
    const bool counted =
        floe_result_times(result)->count == 0 && !isnan(floe_result_get(result, "instructions"));
    return floe_measure_kind_of(counted ? "instructions" : FLOE_TIME_MEASURE);
}

double floe_result_cost(const floe_result *result) {
    if (result == NULL || result->verdict != FLOE_VERDICT_OK)
        return NAN;
    const floe_samples *times = floe_result_times(result);
    return times->count > 0 ? floe_median(times) : floe_result_get(result, "instructions");
}

double floe_result_memory(const floe_result *result) {
    const double rss = floe_result_get(result, "peak_rss_bytes");
    const double heap = floe_result_get(result, "heap_bytes");
    return isnan(rss) || (result->level == FLOE_KERNEL && !isnan(heap)) ? heap : rss;
}

floe_estimate floe_speedup(const floe_result *result, const floe_result *other) {
    const double cost = floe_result_cost(result);
    const double other_cost = floe_result_cost(other);
    if (!(cost > 0 && other_cost > 0) || floe_cost_measure(result) != floe_cost_measure(other))
        return (floe_estimate){NAN, NAN, NAN};
    if (result != other && floe_result_times(result)->count > 0)
        return floe_paired_ratio(floe_result_times(other), floe_result_times(result));
    const floe_measure_kind *counts = floe_cost_measure(result);
    if (result != other &&
        (floe_result_varies(result, counts) || floe_result_varies(other, counts)))
        return floe_paired_ratio(floe_result_samples(other, counts),
                                 floe_result_samples(result, counts));
    const double ratio = other_cost / cost;
    return (floe_estimate){ratio, ratio, ratio};
}

/* Cases are measured apart, so on a logarithmic scale their margins add in quadrature. Each side is
 * added by itself, since noise is lopsided. */
floe_estimate floe_mean_speedup(const floe_ranking *ranking, const floe_placing *place,
                                const floe_placing *other) {
    double sum = 0;
    double below = 0;
    double above = 0;
    for (size_t i = 0; i < ranking->case_count; i++) {
        if (!ranking->counts[i])
            continue;
        const floe_estimate ratio = floe_speedup(place->results[i], other->results[i]);
        sum += log(ratio.value);
        below = ratio.low > 0 ? hypot(below, log(ratio.value / ratio.low)) : INFINITY;
        above = hypot(above, log(ratio.high / ratio.value));
    }
    const double count = (double)ranking->counted;
    if (!isfinite(below + above))
        return (floe_estimate){exp(sum / count), -INFINITY, INFINITY};
    return (floe_estimate){exp(sum / count), exp((sum - below) / count),
                           exp((sum + above) / count)};
}

/* Another project's counter of that name is no score. */
static double score_of(const floe_result *result) {
    return floe_measure_kind_of(FLOE_SCORE_MEASURE)->is_metric
               ? floe_result_get(result, FLOE_SCORE_MEASURE)
               : NAN;
}

bool floe_moves_differ(const floe_ranking *ranking, const floe_placing *place,
                       const floe_placing *other) {
    const floe_measure_kind *moves = floe_measure_kind_of("moves");
    const bool more = place->moves > other->moves;
    bool shown = false;
    for (size_t i = 0; i < ranking->case_count && place->moves != other->moves; i++) {
        const floe_result *higher = (more ? place : other)->results[i];
        const floe_result *lower = (more ? other : place)->results[i];
        if (!ranking->counts[i])
            continue;
        shown |= floe_result_varies(higher, moves) || floe_result_varies(lower, moves)
                     ? floe_lies_above(floe_result_samples(lower, moves),
                                       floe_result_samples(higher, moves))
                     : floe_result_get(higher, "moves") > floe_result_get(lower, "moves");
    }
    return shown;
}

floe_estimate floe_score_lead(const floe_ranking *ranking, const floe_placing *place,
                              const floe_placing *other) {
    floe_samples leads = {0};
    for (size_t i = 0; i < ranking->case_count; i++)
        if (ranking->counts[i])
            floe_samples_add(&leads, score_of(place->results[i]) - score_of(other->results[i]));
    const floe_estimate lead = floe_mean_interval(&leads);
    floe_samples_free(&leads);
    return lead;
}

bool floe_same_group(const floe_ranking *one, const floe_ranking *other) {
    return one->group == NULL || other->group == NULL ? one->group == other->group
                                                      : strcmp(one->group, other->group) == 0;
}

/* The caller frees it. */
static char *group_of(const floe_result *result, bool grouped) {
    const char *slash = grouped ? strchr(result->case_name, '/') : NULL;
    return floe_format("%.*s", slash != NULL ? (int)(slash - result->case_name) : 0,
                       result->case_name);
}

static bool belongs(const floe_ranking *ranking, bool grouped, const floe_result *result) {
    char *group = group_of(result, grouped);
    const bool same = strcmp(group, ranking->group != NULL ? ranking->group : "") == 0;
    free(group);
    return same && (result->role == FLOE_CONTENDER || result->role == FLOE_REFERENCE) &&
           result->level == ranking->level;
}

/* Numbers the names in the order in which they come. */
static size_t number_of(json_t *numbers, const char *name) {
    if (json_object_get(numbers, name) == NULL)
        json_object_set_new_nocheck(numbers, name,
                                    json_integer((json_int_t)json_object_size(numbers)));
    return (size_t)json_integer_value(json_object_get(numbers, name));
}

static void gather(floe_ranking *self, const floe_run *run, bool grouped) {
    json_t *cases = json_object();
    json_t *programs = json_object();
    FLOE_EACH (const floe_result, result, run->results, run->count) {
        if (!belongs(self, grouped, result))
            continue;
        if (number_of(cases, result->case_name) == self->case_count)
            *FLOE_APPEND(self->cases, self->case_count) = result->case_name;
        if (number_of(programs, result->program) == self->place_count)
            FLOE_APPEND(self->places, self->place_count)->program = result->program;
        if (floe_result_cost(result) > 0 && (self->measure == NULL || !self->measure->sampled))
            self->measure = floe_cost_measure(result);
    }
    if (self->measure == NULL)
        self->measure = floe_measure_kind_of(FLOE_TIME_MEASURE);
    for (size_t i = 0; i < self->place_count; i++)
        self->places[i].results = floe_must_alloc(self->case_count, sizeof(const floe_result *));
    for (size_t i = 0; self->place_count > 0 && i < run->count; i++) {
        const floe_result *result = &run->results[i];
        if (belongs(self, grouped, result))
            self->places[number_of(programs, result->program)]
                .results[number_of(cases, result->case_name)] = result;
    }
    json_decref(cases);
    json_decref(programs);
}

static bool has_finished(const floe_ranking *self, const floe_result *result) {
    return result != NULL && floe_result_cost(result) > 0 &&
           floe_cost_measure(result) == self->measure;
}

/* A solver that crashes is wrong, but a command or a benchmark may fail on one case only. */
static bool is_wrong(const floe_result *result, bool solves) {
    return result != NULL && (result->verdict == FLOE_VERDICT_WRONG_ANSWER ||
                              result->verdict == FLOE_VERDICT_BAD_FORMAT ||
                              (solves && result->verdict == FLOE_VERDICT_CRASH));
}

/* Returns whether the program may be ranked. */
static bool review(const floe_ranking *self, floe_placing *place) {
    bool solves = false;
    for (size_t i = 0; i < self->case_count; i++) {
        const floe_result *result = place->results[i];
        if (result == NULL)
            continue;
        place->finished += has_finished(self, result);
        solves |= !isnan(floe_result_get(result, "moves")) || !isnan(score_of(result));
        if (result->verdict != FLOE_VERDICT_OK &&
            (place->failure == NULL || result->verdict < place->failure->verdict))
            place->failure = result;
    }
    return place->finished > 0 && !is_wrong(place->failure, solves);
}

/* Moves a place forward, and keeps the order of the others. */
static void promote(floe_placing *places, size_t from, size_t to) {
    const floe_placing moved = places[from];
    memmove(places + to + 1, places + to, (from - to) * sizeof *places);
    places[to] = moved;
}

/* Those that finished most are admitted first, and nobody who would leave no case to count. */
static void admit(floe_ranking *self) {
    size_t candidates = 0;
    for (size_t i = 0; i < self->place_count; i++) {
        if (!review(self, &self->places[i]))
            continue;
        size_t to = candidates++;
        while (to > 0 && self->places[to - 1].finished < self->places[i].finished)
            to--;
        promote(self->places, i, to);
    }
    self->counts = floe_must_alloc(self->case_count, sizeof *self->counts);
    for (size_t i = 0; i < self->case_count; i++)
        self->counts[i] = candidates > 0;
    for (size_t i = 0; i < candidates; i++) {
        const floe_result **results = self->places[i].results;
        size_t shared = 0;
        for (size_t k = 0; k < self->case_count; k++)
            shared += self->counts[k] && has_finished(self, results[k]);
        if (shared == 0)
            continue;
        for (size_t k = 0; k < self->case_count; k++)
            self->counts[k] = self->counts[k] && has_finished(self, results[k]);
        self->counted = shared;
        promote(self->places, i, self->ranked++);
    }
}

static void sum_up(const floe_ranking *self, floe_placing *place) {
    for (size_t i = 0; i < self->case_count; i++) {
        if (!self->counts[i])
            continue;
        place->cost += log(floe_result_cost(place->results[i]));
        place->memory += log(floe_result_memory(place->results[i]));
        place->moves += floe_result_get(place->results[i], "moves");
        place->score += score_of(place->results[i]) / (double)self->counted;
    }
    place->cost = exp(place->cost / (double)self->counted);
    place->memory = exp(place->memory / (double)self->counted);
}

/* A program that fails on some case is behind every one that does not, however fast it is. */
static bool is_ahead(const floe_ranking *self, const floe_placing *place,
                     const floe_placing *other) {
    if ((place->failure == NULL) != (other->failure == NULL))
        return place->failure == NULL;
    if (fabs(place->score - other->score) > 0)
        return place->score > other->score;
    return floe_mean_speedup(self, place, other).value > 1;
}

/* Paired ratios need not be transitive, but insertion leaves each place ahead of the next. */
static void put_in_order(floe_ranking *self) {
    floe_placing *places = self->places;
    for (size_t i = 0; i < self->ranked; i++) {
        sum_up(self, &places[i]);
        size_t to = i;
        while (to > 0 && is_ahead(self, &places[i], &places[to - 1]))
            to--;
        promote(places, i, to);
    }
    const floe_placing *reference = NULL;
    for (size_t i = 0; i < self->ranked; i++) {
        places[i].rank = i + 1;
        if (i > 0 && (places[i].failure == NULL) == (places[i - 1].failure == NULL)) {
            const floe_estimate lead = floe_mean_speedup(self, &places[i - 1], &places[i]);
            const bool in_noise = isfinite(lead.low) && lead.low <= 1;
            const floe_estimate more = floe_score_lead(self, &places[i - 1], &places[i]);
            if (fabs(more.value) > 0 ? isfinite(more.low) && more.low <= 0
                                     : in_noise || lead.value <= 1 + self->measure->least_fraction)
                places[i].rank = places[i - 1].rank;
        }
        for (size_t k = 0; k < self->case_count; k++)
            if (self->counts[k] && places[i].results[k]->role == FLOE_REFERENCE)
                reference = &places[i];
        self->base = reference != NULL ? reference : &places[i];
    }
}

floe_rankings floe_rank(const floe_run *run) {
    floe_rankings rankings = {0};
    bool grouped = false;
    for (size_t i = 0; i < run->count; i++)
        grouped |= run->results[i].role == FLOE_REFERENCE;
    floe_words groups = {0};
    for (size_t i = 0; i < run->count; i++) {
        char *group = group_of(&run->results[i], grouped);
        if (!floe_words_have(&groups, group))
            floe_words_add(&groups, group);
        free(group);
    }
    for (size_t i = 0; i < groups.count; i++) {
        for (int level = FLOE_PROCESS; level <= FLOE_KERNEL; level++) {
            floe_ranking ranking = {(floe_level)level, .group = groups.items[i]};
            gather(&ranking, run, grouped);
            if (ranking.case_count == 0)
                continue;
            ranking.group = ranking.group[0] != '\0' ? floe_copy(ranking.group) : NULL;
            admit(&ranking);
            put_in_order(&ranking);
            *FLOE_APPEND(rankings.items, rankings.count) = ranking;
        }
    }
    floe_words_free(&groups);
    return rankings;
}

void floe_rankings_free(floe_rankings *rankings) {
    for (size_t i = 0; i < rankings->count; i++) {
        floe_ranking *ranking = &rankings->items[i];
        for (size_t k = 0; k < ranking->place_count; k++)
            free(ranking->places[k].results);
        free(ranking->group);
        free(ranking->places);
        free(ranking->cases);
        free(ranking->counts);
    }
    free(rankings->items);
    *rankings = (floe_rankings){0};
}
