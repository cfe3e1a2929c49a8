#include "bench/user/shrink.h"

#include "bench/cases/case.h"
#include "bench/user/draft.h"
#include "bench/user/passes.h"
#include "bench/user/shrink_tape.h"
#include "bench/user/shrink_text.h"
#include "support/files.h"
#include "support/progress.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FEW_SEEDS = 4, MANY_SEEDS = 64, OTHER_SEEDS = 200, SMALL_BYTES = 200 };

/* A candidate on which one of the problem's programs fails is no input. */
static floe_status still_fails(void *user, const void *draft, bool *fails) {
    floe_shrinking *shrinking = user;
    floe_case input;
    floe_status status = floe_case_adopt(shrinking->context, shrinking->smallest->problem,
                                         "a smaller input", draft, &input);
    if (status == FLOE_OK)
        status = shrinking->try_case(shrinking, &input, fails);
    floe_case_free(shrinking->context, &input);
    return status == FLOE_BAD_INPUT || status == FLOE_FAILED ? FLOE_OK : status;
}

/* Where the digits of an argument such as 100 or --size=100 begin, or NULL. */
static const char *digits_of(const char *word) {
    const char *digits = strrchr(word, '=') != NULL ? strrchr(word, '=') + 1 : word;
    return digits[0] != '\0' && digits[strspn(digits, "0123456789")] == '\0' && strlen(digits) < 19
               ? digits
               : NULL;
}

/* The best draft's arguments with another seed. An argument holds the seed if it changes with that.
 */
static floe_draft *reseeded(const floe_draft *best, uint64_t seed) {
    floe_draft *draft = floe_draft_new(best->generator, seed);
    floe_draft *other = floe_draft_new(best->generator, seed + 1);
    draft->recipe.family = NULL;
    for (size_t i = 0; i < draft->arguments.count; i++) {
        if (strcmp(draft->arguments.items[i], other->arguments.items[i]) == 0) {
            free(draft->arguments.items[i]);
            draft->arguments.items[i] = floe_copy(best->arguments.items[i]);
        }
    }
    floe_draft_free(NULL, other);
    return draft;
}

static floe_status try_generating(floe_shrinker *shrinker, floe_draft *draft, bool *kept) {
    return floe_try_draft(
        shrinker, draft, floe_draft_generate(shrinker->context, draft, floe_seconds_left(shrinker)),
        kept);
}

static floe_status try_argument(floe_shrinker *shrinker, size_t index, uint64_t value,
                                uint64_t seeds, bool *kept) {
    *kept = false;
    for (uint64_t seed = 0; seed < seeds && !*kept && floe_shrinker_has_time(shrinker); seed++) {
        const floe_draft *best = floe_best_draft(shrinker);
        floe_draft *draft = seed == 0 ? floe_draft_like(best, 0) : reseeded(best, seed);
        const char *word = best->arguments.items[index];
        free(draft->arguments.items[index]);
        draft->arguments.items[index] =
            floe_format("%.*s%" PRIu64, (int)(digits_of(word) - word), word, value);
        FLOE_TRY(try_generating(shrinker, draft, kept));
    }
    return FLOE_OK;
}

/* From below, since small inputs are quick: the value doubles until the program fails, and then the
 * gap is halved. A 0 is seldom allowed. */
static floe_status lower_argument(floe_shrinker *shrinker, size_t index, uint64_t seeds,
                                  bool *progress) {
    uint64_t failing =
        strtoull(digits_of(floe_best_draft(shrinker)->arguments.items[index]), NULL, 10);
    for (uint64_t passing = 0;
         passing + 1 + passing / 16 < failing && floe_shrinker_has_time(shrinker);) {
        const uint64_t value = FLOE_MIN(FLOE_MAX(2 * passing, 1), (passing + failing) / 2);
        bool kept = false;
        FLOE_TRY(try_argument(shrinker, index, value, seeds, &kept));
        *(kept ? &failing : &passing) = value;
        *progress |= kept;
    }
    return FLOE_OK;
}

static floe_status lower_arguments(floe_shrinker *shrinker, uint64_t seeds, bool *progress) {
    floe_draft *seeded[] = {floe_draft_new(floe_best_draft(shrinker)->generator, 1),
                            floe_draft_new(floe_best_draft(shrinker)->generator, 2)};
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < seeded[0]->arguments.count && status == FLOE_OK; i++)
        if (digits_of(seeded[0]->arguments.items[i]) != NULL &&
            strcmp(seeded[0]->arguments.items[i], seeded[1]->arguments.items[i]) == 0)
            status = lower_argument(shrinker, i, seeds, progress);
    floe_draft_free(NULL, seeded[0]);
    floe_draft_free(NULL, seeded[1]);
    return status;
}

static floe_status shrink_arguments(floe_shrinker *shrinker) {
    for (bool progress = true; progress;) {
        progress = false;
        FLOE_TRY(lower_arguments(shrinker, FEW_SEEDS, &progress));
    }
    return FLOE_OK;
}

/* In a small input a fault may be rare. */
static floe_status try_other_seeds(floe_shrinker *shrinker) {
    bool progress = false;
    FLOE_TRY(lower_arguments(shrinker, MANY_SEEDS, &progress));
    for (uint64_t seed = 1; seed <= OTHER_SEEDS && floe_shrinker_has_time(shrinker); seed++) {
        bool kept = false;
        FLOE_TRY(try_generating(shrinker, reseeded(floe_best_draft(shrinker), seed), &kept));
    }
    return FLOE_OK;
}

/* Gives the best draft its draws. A generator that seeds itself from the clock does not make the
 * same input again, so floe then seeks another that fails. */
static floe_status record_tape(floe_shrinker *shrinker) {
    bool kept = false;
    for (uint64_t seed = 0; !kept && floe_shrinker_has_time(shrinker); seed++) {
        floe_draft *draft = floe_draft_like(floe_best_draft(shrinker), 0);
        const floe_status status = floe_draft_steer(shrinker->context, draft, seed, FLOE_MOST_DRAWS,
                                                    floe_seconds_left(shrinker));
        if (status != FLOE_OK || draft->count == 0) {
            floe_draft_free(shrinker->context, draft);
            return status == FLOE_FAILED ? FLOE_OK : status;
        }
        kept = floe_buffer_equal(&draft->text, &floe_best_draft(shrinker)->text);
        if (kept) {
            floe_draft_free(shrinker->context, shrinker->best);
            shrinker->best = draft;
        } else {
            FLOE_TRY(floe_shrinker_try(shrinker, draft, &kept));
        }
    }
    return FLOE_OK;
}

static floe_status shrink_by_steering(floe_shrinker *shrinker) {
    bool steerable = false;
    FLOE_TRY(
        floe_prepare_steering(shrinker->context, floe_best_draft(shrinker)->generator, &steerable));
    if (steerable && floe_best_draft(shrinker)->count == 0)
        FLOE_TRY(record_tape(shrinker));
    return floe_best_draft(shrinker)->count > 0 ? floe_shrink_tape(shrinker) : FLOE_OK;
}

/* The way gets this share of the time that is left, and is named if it gains anything. */
static floe_status take_way(floe_shrinker *shrinker, floe_status (*way)(floe_shrinker *shrinker),
                            double share, const char *words) {
    floe_shrinking *shrinking = shrinker->user;
    const uint64_t before = shrinking->smallest->extent.bytes;
    shrinker->deadline = floe_now() + share * (shrinking->deadline - floe_now());
    if (floe_shrinker_has_time(shrinker))
        FLOE_TRY(way(shrinker));
    if (shrinking->smallest->extent.bytes < before)
        floe_buffer_printf(&shrinking->account, "%s %s",
                           shrinking->account.length == 0 ? "It was shrunk by" : ", then by",
                           words);
    return FLOE_OK;
}

static floe_status take_ways(floe_shrinker *shrinker, bool validates, bool *steered) {
    const double share = validates ? 0.5 : 1;
    if (floe_best_draft(shrinker)->generator != NULL) {
        if (floe_best_draft(shrinker)->count == 0)
            FLOE_TRY(
                take_way(shrinker, shrink_arguments, 0.5, "lowering the generator's arguments"));
        FLOE_TRY(take_way(shrinker, shrink_by_steering, share,
                          "steering the generator's random choices"));
        *steered = floe_best_draft(shrinker)->count > 0;
        if (!*steered)
            FLOE_TRY(take_way(shrinker, try_other_seeds, share / 2, "trying other seeds"));
    }
    return validates ? take_way(shrinker, floe_shrink_text, 1, "cutting its text") : FLOE_OK;
}

static void advise(floe_shrinking *shrinking, bool generated, bool steered, bool validates) {
    floe_buffer *account = &shrinking->account;
    floe_buffer_put(account, account->length > 0 ? ".\n" : "");
    if (generated && !steered && floe_now() < shrinking->deadline)
        floe_buffer_put(
            account,
            "floe could not steer the generator. It can steer a source that draws from testlib's "
            "rnd,\nlibrary-checker's Random, std::mt19937, rand() or Python's random.\n");
    if (!validates && (!steered || shrinking->smallest->extent.bytes > SMALL_BYTES))
        floe_buffer_put(account, "With --validator PROGRAM, floe would also cut the text.\n");
}

/* A reference that hangs on some candidate must not take all the time. */
floe_status floe_user_shrink(floe_shrinking *shrinking) {
    floe_context *context = shrinking->context;
    const floe_case *first = shrinking->smallest;
    floe_user_problem *problem = (floe_user_problem *)first->problem;
    floe_draft *draft =
        first->input != NULL ? floe_draft_like(first->input, SIZE_MAX)
        : first->recipe.family != NULL
            ? floe_draft_new((const floe_user_generator *)first->recipe.family, first->recipe.seed)
            : floe_must_alloc(1, sizeof *draft);
    floe_shrinker shrinker = {context,     draft,     shrinking->deadline,
                              still_fails, shrinking, floe_draft_free};
    const bool generated = draft->generator != NULL;
    const bool validates = problem->validator.name != NULL;
    bool steered = false;
    problem->seconds = fmax(floe_seconds_left(&shrinker) / 3, 1);
    floe_status status = floe_read_file(context, first->path, SIZE_MAX, &draft->text);
    if (first->answer_path != NULL && problem->reference.name == NULL && shrinking->needs_answer)
        floe_buffer_put(
            &shrinking->account,
            "A smaller input would have no answer: shrinking needs --reference PROGRAM");
    else if (status == FLOE_OK)
        status = take_ways(&shrinker, validates, &steered);
    problem->seconds = FLOE_TOOL_SECONDS;
    advise(shrinking, generated, steered, validates);
    floe_draft_free(context, shrinker.best);
    return status;
}
