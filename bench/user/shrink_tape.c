/* Sizes are usually drawn first. So the first pass makes the earliest draws small and draws the
 * rest anew; the second cuts stretches while it lowers a draw that counts them; the third lowers
 * values. */
#include "bench/user/shrink_tape.h"

#include "bench/user/passes.h"
#include "core/context.h"

#include <string.h>

enum {
    EARLY_DRAWS = 6,  /* in a long tape, only these may be sizes */
    SHORT_TAPE = 100, /* every draw of such a one is worth some runs */
    SPARE_DRAWS = 64, /* for a generator that rejects some */
    TRIES_AT_A_LEVEL = 8
};

static floe_status try_tape(floe_shrinker *shrinker, floe_draft *draft, uint64_t seed, size_t most,
                            bool *kept) {
    return floe_try_draft(
        shrinker, draft,
        floe_draft_steer(shrinker->context, draft, seed, most, floe_seconds_left(shrinker)), kept);
}

static floe_status try_no_longer(floe_shrinker *shrinker, floe_draft *draft, bool *kept) {
    return try_tape(shrinker, draft, 1, floe_best_draft(shrinker)->count + SPARE_DRAWS, kept);
}

/* Now and then all draws are small, which also brings equal values. */
static floe_status start_small(floe_shrinker *shrinker) {
    static const uint32_t LEVELS[] = {1, 3, 5, 8, 16, 64, 256};
    floe_random random = floe_random_start(1, 0);
    bool kept = false;
    for (size_t turn = 0;
         turn < FLOE_COUNT(LEVELS) * TRIES_AT_A_LEVEL && !kept && floe_shrinker_has_time(shrinker);
         turn++) {
        const size_t level = LEVELS[turn / TRIES_AT_A_LEVEL];
        const floe_draft *best = floe_best_draft(shrinker);
        const size_t most = FLOE_MIN(best->count, SPARE_DRAWS + level * (16 + level));
        if (2 * level >= best->count)
            break;
        floe_draft *draft = floe_draft_like(best, turn % 4 == 3 ? most : 1 + turn % 4);
        for (size_t i = 0; i < draft->count; i++)
            draft->draws[i].value = floe_random_below(&random, (uint32_t)level + 1);
        FLOE_TRY(try_tape(shrinker, draft, turn + 1, most, &kept));
    }
    return FLOE_OK;
}

/* A draw that says how many elements follow, and how many draws each of those takes. */
typedef struct counter {
    size_t place;
    size_t width;
} counter;

/* The width is 0 unless the tape gets shorter when the draw gets lower. */
static floe_status measure_counter(floe_shrinker *shrinker, counter *found) {
    const floe_draft *best = floe_best_draft(shrinker);
    if (best->draws[found->place].value == 0)
        return FLOE_OK;
    floe_draft *draft = floe_draft_like(best, SIZE_MAX);
    draft->draws[found->place].value--;
    const floe_status status =
        floe_draft_steer(shrinker->context, draft, 1, best->count, floe_seconds_left(shrinker));
    found->width = status == FLOE_OK ? best->count - draft->count : 0;
    floe_draft_free(shrinker->context, draft);
    return status == FLOE_FAILED ? FLOE_OK : status;
}

static floe_status cut_elements(floe_shrinker *shrinker, void *user, size_t first, size_t last,
                                bool *kept) {
    const counter *size = user;
    const floe_draft *best = floe_best_draft(shrinker);
    if (size->place >= best->count || best->draws[size->place].value < last - first)
        return FLOE_OK;
    /* Whatever does not divide into elements lies before them, as other sizes do. */
    const size_t start = size->place + 1 + (best->count - size->place - 1) % size->width;
    const size_t from = FLOE_MIN(start + first * size->width, best->count);
    const size_t to = FLOE_MIN(start + last * size->width, best->count);
    floe_draft *draft = floe_draft_like(best, SIZE_MAX);
    draft->draws[size->place].value -= last - first;
    memmove(draft->draws + from, draft->draws + to, (draft->count - to) * sizeof *draft->draws);
    draft->count -= to - from;
    return try_no_longer(shrinker, draft, kept);
}

/* The remainders are for a draw of which the generator takes one, and the middle for a range around
 * 0. */
static floe_status lower_value(floe_shrinker *shrinker, size_t place, bool *progress) {
    for (bool kept = true; kept && place < floe_best_draft(shrinker)->count;) {
        const floe_draw draw = floe_best_draft(shrinker)->draws[place];
        const uint64_t value = draw.value;
        const uint64_t values[] = {0,
                                   1,
                                   draw.largest / 2,
                                   value % 10,
                                   value % 1000,
                                   value / 16,
                                   value / 2,
                                   value < 16 ? value - 1 : value - value / 4};
        kept = false;
        for (size_t i = 0; i < FLOE_COUNT(values) && !kept && floe_shrinker_has_time(shrinker);
             i++) {
            bool is_new = values[i] < value ||
                          (i == 2 && values[i] > value && value > 9 && draw.largest % 2 == 0);
            for (size_t earlier = 0; earlier < i; earlier++)
                is_new &= values[earlier] != values[i];
            if (!is_new)
                continue;
            floe_draft *draft = floe_draft_like(floe_best_draft(shrinker), SIZE_MAX);
            draft->draws[place].value = values[i];
            FLOE_TRY(try_no_longer(shrinker, draft, &kept));
        }
        *progress |= kept;
    }
    return FLOE_OK;
}

static bool is_worth_runs(const floe_shrinker *shrinker, size_t place) {
    const size_t count = floe_best_draft(shrinker)->count;
    return place < count && (place < EARLY_DRAWS || count <= SHORT_TAPE) &&
           floe_shrinker_has_time(shrinker);
}

static floe_status pass(floe_shrinker *shrinker, size_t patience, bool *progress) {
    bool has_size = false;
    for (size_t place = 0; is_worth_runs(shrinker, place); place++) {
        counter size = {place, 0};
        FLOE_TRY(measure_counter(shrinker, &size));
        has_size |= size.width > 0;
        if (size.width > 0)
            FLOE_TRY(floe_shrink_runs(shrinker,
                                      (floe_best_draft(shrinker)->count - place - 1) / size.width,
                                      patience, cut_elements, &size, progress));
    }
    /* Of a long tape without a size, only the first draw may yet be one, as a fraction. */
    const bool is_fixed = !has_size && floe_best_draft(shrinker)->count > SHORT_TAPE;
    const size_t before = floe_best_draft(shrinker)->count;
    bool lowered = false;
    for (size_t place = 0; is_worth_runs(shrinker, place) && !(is_fixed && place > 0); place++)
        FLOE_TRY(lower_value(shrinker, place, &lowered));
    *progress |= lowered && (before <= SHORT_TAPE || floe_best_draft(shrinker)->count < before);
    return FLOE_OK;
}

floe_status floe_shrink_tape(floe_shrinker *shrinker) {
    FLOE_TRY(start_small(shrinker));
    return floe_shrink_patiently(shrinker, pass);
}
