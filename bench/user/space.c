/* What hurts a program is mostly some order that chance never brings: sorted, equal or periodic
 * values. So a change overwrites a stretch of the tape with one of those. */
#include "bench/user/space.h"

#include "bench/user/draft.h"
#include "support/notes.h"

#include <math.h>

enum { SEEDS = 8, EARLY_DRAWS = 4, MOST_STRIDE = 3, LONGEST_PIECE = 64 };
typedef enum way { RISE, FALL, CONSTANT, REPEAT, ENLARGE, NUDGE, WAYS } way;
/* The shares of the tape that a stretch may have. */
static const double SCALES[] = {1, 0.4, 0.03};

typedef struct tape_space {
    floe_space space;
    const floe_user_problem *problem;
} tape_space;

/* A generator that cannot be steered runs as it is. */
static floe_status generate(floe_context *context, floe_draft *draft) {
    const floe_status status =
        draft->generator->steered.count > 0
            ? floe_draft_steer(context, draft, 0, FLOE_MOST_DRAWS, FLOE_TOOL_SECONDS)
            : FLOE_FAILED;
    if (status == FLOE_FAILED)
        FLOE_TRY(floe_draft_generate(context, draft, FLOE_TOOL_SECONDS));
    if (draft->count == 0)
        floe_note("floe cannot steer `%s`, so it only tries other seeds; it can steer a source "
                  "that draws from testlib's rnd, library-checker's Random, std::mt19937, rand() "
                  "or Python's random",
                  draft->generator->subject.name);
    return status == FLOE_FAILED ? FLOE_OK : status;
}

static floe_status start(const floe_space *space, floe_context *context, size_t index,
                         unsigned rung, void **made) {
    (void)rung;
    *made =
        floe_draft_new(&((const tape_space *)space)->problem->generators[index % space->families],
                       1 + index / space->families);
    return generate(context, *made);
}

static double draw_fraction(floe_random *random) {
    return floe_random_below(random, UINT32_MAX) / (double)UINT32_MAX;
}

static uint64_t part_of(uint64_t largest, double fraction) {
    return fraction >= 1 ? largest : (uint64_t)((double)largest * fraction);
}

/* A generator that takes a remainder needs values that rise by ones, and any other needs them
 * spread over the range. Only an engine's own range can be meant for a remainder. */
static void overwrite(floe_draw *draws, size_t count, way how, floe_random *random) {
    const size_t stride =
        floe_random_below(random, 4) > 0 ? 1 : 1 + floe_random_below(random, MOST_STRIDE);
    const bool by_ones = floe_random_below(random, 2) == 0;
    const double level = fmin(fmax(2 * draw_fraction(random) - 0.5, 0), 1);
    const size_t piece = 2 + floe_random_below(random, LONGEST_PIECE);
    for (size_t i = 0; i < count; i += how == REPEAT ? 1 : stride) {
        const uint64_t largest = draws[i].largest;
        const size_t step = how == FALL ? count - 1 - i : i;
        const bool is_raw = largest >= INT32_MAX && (largest & (largest + 1)) == 0;
        if (how == REPEAT)
            draws[i].value = draws[i % piece].value;
        else if (how == CONSTANT)
            draws[i].value = part_of(largest, level);
        else
            draws[i].value =
                by_ones && is_raw ? step : part_of(largest, (double)step / (double)count);
    }
}

static void change_tape(floe_draft *draft, way how, double scale, floe_random *random) {
    /* The earliest draws are often sizes, which a stretch leaves alone. */
    const size_t early =
        FLOE_MIN(1 + (size_t)floe_random_below(random, EARLY_DRAWS), draft->count - 1);
    const size_t room = draft->count - early;
    const size_t length = FLOE_MAX((size_t)((double)room * scale), 1);
    floe_draw *stretch =
        draft->draws + early + floe_random_below(random, (uint32_t)(room - length + 1));
    if (how == ENLARGE) {
        floe_draw *size =
            &draft->draws[scale < 1 ? floe_random_below(random, (uint32_t)early + 1) : 0];
        size->value = scale < 0.1 ? part_of(size->largest, draw_fraction(random)) : size->largest;
    } else if (how == NUDGE) {
        for (size_t i = 0; i <= length / 100; i++) {
            floe_draw *one = &draft->draws[floe_random_below(random, (uint32_t)draft->count)];
            const double fraction = fmin(fmax(1.5 * draw_fraction(random) - 0.25, 0), 1);
            one->value = floe_random_below(random, 3) == 0 ? stretch->value
                                                           : part_of(one->largest, fraction);
        }
    } else {
        overwrite(stretch, length, how, random);
    }
}

static bool equal(const void *one, const void *other) {
    return floe_buffer_equal(&((const floe_draft *)one)->text, &((const floe_draft *)other)->text);
}

/* A tape on which the generator fails or rejects draws for ever gives no input. */
static floe_status vary(const floe_space *space, floe_context *context, const void *input,
                        size_t change, floe_random *random, void **made) {
    (void)space;
    const floe_draft *parent = input;
    const uint64_t seed = 1 + floe_random_below(random, INT32_MAX);
    if (parent->count == 0) {
        *made = floe_draft_new(parent->generator, seed);
        return generate(context, *made);
    }
    floe_draft *child = floe_draft_like(parent, SIZE_MAX);
    change_tape(child, (way)(change % WAYS), SCALES[change / WAYS], random);
    const floe_status status =
        floe_draft_steer(context, child, seed, FLOE_MOST_DRAWS, FLOE_TOOL_SECONDS);
    if (status == FLOE_OK && !equal(child, parent))
        *made = child;
    else
        floe_draft_free(context, child);
    return status == FLOE_FAILED ? FLOE_OK : status;
}

static floe_recipe recipe_of(const void *draft) {
    return ((const floe_draft *)draft)->recipe;
}

static floe_status write_text(floe_context *context, const void *draft, floe_buffer *text) {
    (void)context;
    const floe_span own = floe_buffer_span(&((const floe_draft *)draft)->text);
    floe_buffer_add(text, own.bytes, own.length);
    return FLOE_OK;
}

floe_status floe_open_tape_space(const floe_problem *problem, floe_context *context, floe_size size,
                                 const floe_case *from, floe_space **space) {
    const floe_user_problem *user = (const floe_user_problem *)problem;
    if (user->generator_count == 0 || size.rows > 0 || from != NULL)
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "a hunt for the kind `any` steers a generator: give --generator PROGRAM, "
                         "and neither --size nor --from");
    bool steerable = false;
    for (size_t i = 0; i < user->generator_count; i++)
        FLOE_TRY(floe_prepare_steering(context, &user->generators[i], &steerable));
    tape_space *self = floe_must_alloc(1, sizeof *self);
    *self = (tape_space){{SEEDS * user->generator_count, user->generator_count,
                          WAYS * FLOE_COUNT(SCALES), REPEAT + 1, .start = start, .vary = vary,
                          .copy = floe_draft_copy, .equal = equal, .recipe_of = recipe_of,
                          .write = write_text, .release = floe_draft_free},
                         user};
    *space = &self->space;
    return FLOE_OK;
}
