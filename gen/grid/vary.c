/* One flip among four million cells changes no time that can be measured. So three of the ways
 * repeat something all over the input, which multiplies whatever it costs the program; and a
 * grid remembers its period, so that a later change can be made in every copy at once. */
#include "gen/grid/vary.h"

#include "gen/generator.h"
#include "support/must.h"

#include <stdlib.h>

enum { BOTH_LAYERS = FLOE_LAYERS, LAST_SCALE = FLOE_SCALES - 1 };

typedef struct variation {
    floe_context *context;
    const floe_mutator *mutator;
    floe_random *random;
    const floe_grid *parent;
    floe_grid *child;
    floe_size size;
    unsigned scale;
    floe_window changed;
} variation;

static uint32_t draw_between(const variation *work, uint32_t least, uint32_t most) {
    return least + floe_random_below(work->random, FLOE_MAX(least, most) - least + 1);
}

static bool once_in(const variation *work, uint32_t times) {
    return floe_random_below(work->random, times) == 0;
}

/* Each doubling of the length is about as likely as the next. */
static uint32_t draw_length(const variation *work, uint32_t least, uint32_t most) {
    uint32_t doublings = 0;
    while (least << (doublings + 1) <= most)
        doublings++;
    least <<= draw_between(work, 0, doublings);
    return draw_between(work, least, FLOE_MIN(2 * least - 1, most));
}

/* Regions halve from the whole side down, and the last scale has all that are smaller still. */
static uint32_t draw_region_side(const variation *work, uint32_t side) {
    const uint32_t most = FLOE_MAX(side >> work->scale, 1);
    return work->scale == LAST_SCALE ? draw_length(work, 1, most)
                                     : draw_between(work, most / 2 + 1, most);
}

static uint32_t fit_to_grain(const variation *work, uint32_t length, uint32_t side) {
    const uint32_t grain = work->mutator->grain;
    return side < grain ? side : FLOE_MAX(FLOE_MIN(length, side) / grain, 1) * grain;
}

/* Tiles grow from the smallest up, and the last scale has all that are larger still. */
static uint32_t draw_tile_side(const variation *work, uint32_t side) {
    static const uint32_t BOUNDS[FLOE_SCALES] = {2, 4, 6, 9};
    const uint32_t least = BOUNDS[work->scale];
    const uint32_t length = work->scale == LAST_SCALE
                                ? draw_length(work, least, FLOE_MAX(least, side / 2))
                                : draw_between(work, least - (least > 2), BOUNDS[work->scale + 1]);
    return fit_to_grain(work, length, side);
}

static floe_size draw_size(const variation *work,
                           uint32_t (*draw_side)(const variation *work, uint32_t side)) {
    const uint32_t rows = draw_side(work, work->size.rows);
    return (floe_size){rows, draw_side(work, work->size.cols)};
}

static floe_window place_in(const variation *work, floe_size size, const floe_instance *instance) {
    const uint32_t top = draw_between(work, 0, instance->rows - size.rows);
    return (floe_window){top, draw_between(work, 0, instance->cols - size.cols), size.rows,
                         size.cols};
}

/* Where a length starts that holds a random place of the span. */
static uint32_t start_near(const variation *work, uint32_t first, uint32_t span, uint32_t length,
                           uint32_t side) {
    const uint32_t place = draw_between(work, first, first + span - 1);
    const uint32_t lead = draw_between(work, 0, length - 1);
    return FLOE_MIN(place - FLOE_MIN(place, lead), side - length);
}

/* The change that made the parent was worth keeping, so its place is the likeliest to hold
 * something that is worth repeating. */
static floe_window place_source(const variation *work, floe_size size) {
    const floe_window latest = work->parent->latest;
    if (latest.rows == 0 || once_in(work, 2))
        return place_in(work, size, work->parent->instance);
    const uint32_t top = start_near(work, latest.top, latest.rows, size.rows, work->size.rows);
    return (floe_window){top,
                         start_near(work, latest.left, latest.cols, size.cols, work->size.cols),
                         size.rows, size.cols};
}

static floe_window whole(floe_size size) {
    return (floe_window){0, 0, size.rows, size.cols};
}

static floe_window draw_region(const variation *work) {
    return place_in(work, draw_size(work, draw_region_side), work->child->instance);
}

static unsigned draw_layers(const variation *work) {
    return floe_random_below(work->random, BOTH_LAYERS + 1);
}

/* Makes one edit in the window, and again at every whole number of periods from it. */
static void edit_alike(const variation *work, floe_edit_fn *edit, floe_window window,
                       floe_size period) {
    const unsigned layers = draw_layers(work);
    const floe_random shared = {floe_random_next(work->random)};
    for (unsigned layer = 0; layer < FLOE_LAYERS; layer++) {
        if (layers != BOTH_LAYERS && layers != layer)
            continue;
        for (window.top %= period.rows; window.top + window.rows <= work->size.rows;
             window.top += period.rows) {
            for (window.left %= period.cols; window.left + window.cols <= work->size.cols;
                 window.left += period.cols) {
                floe_random random = shared;
                edit(work->child->instance, layer, window, &random);
            }
        }
    }
}

static floe_status paste_straight(variation *work, floe_window region, const floe_instance *source,
                                  floe_window tile) {
    work->changed = region;
    for (unsigned layer = 0; layer < FLOE_LAYERS; layer++)
        FLOE_TRY(work->mutator->paste(work->context, work->child->instance, layer, region,
                                      (floe_tile){source, layer, tile}));
    return FLOE_OK;
}

/* Half the time both layers come as they are; else one of them goes to either layer or to both. */
static floe_status paste_any_way(variation *work, floe_window region, const floe_instance *source,
                                 floe_window window) {
    if (once_in(work, 2))
        return paste_straight(work, region, source, window);
    work->changed = region;
    const floe_tile tile = {source, floe_random_below(work->random, FLOE_LAYERS), window};
    const unsigned layers = draw_layers(work);
    for (unsigned layer = 0; layer < FLOE_LAYERS; layer++)
        if (layers == BOTH_LAYERS || layers == layer)
            FLOE_TRY(
                work->mutator->paste(work->context, work->child->instance, layer, region, tile));
    return FLOE_OK;
}

static floe_status paste_repeated(variation *work, const floe_instance *source, floe_window tile) {
    variation widest = *work;
    widest.scale = 0;
    const bool everywhere = !once_in(work, 4);
    if (everywhere)
        work->child->period = (floe_size){tile.rows, tile.cols};
    return paste_any_way(work, everywhere ? whole(work->size) : draw_region(&widest), source, tile);
}

/* A new input of any quick family, with room for a window of this size. */
static floe_status generate_donor(const variation *work, floe_size size, floe_instance **donor) {
    const floe_puzzle *puzzle = floe_instance_puzzle(work->parent->instance);
    size.rows = FLOE_MIN((size.rows + 1) | 1, work->size.rows);
    size.cols = FLOE_MIN((size.cols + 1) | 1, work->size.cols);
    uint32_t families = 1;
    while (floe_family_at(puzzle, families) != NULL)
        families++;
    for (;;) {
        const floe_family *family = floe_family_at(puzzle, draw_between(work, 0, families - 1));
        const floe_recipe recipe = floe_recipe_near(family, size, floe_random_next(work->random));
        if (!family->costly && recipe.size.rows >= size.rows && recipe.size.cols >= size.cols)
            return floe_generate(work->context, &recipe, donor);
    }
}

static floe_status nudge_once(variation *work) {
    work->changed = draw_region(work);
    edit_alike(work, work->mutator->nudge, work->changed, work->size);
    return FLOE_OK;
}

static floe_status shuffle_region(variation *work) {
    work->changed = draw_region(work);
    edit_alike(work, work->mutator->shuffle, work->changed, work->size);
    return FLOE_OK;
}

static floe_status reroute(variation *work) {
    work->mutator->reroute(work->child->instance, work->random);
    work->changed = (floe_window){0, 0, 1, 1};
    return FLOE_OK;
}

static floe_status graft_region(variation *work) {
    const floe_window region = draw_region(work);
    const floe_size size = {region.rows, region.cols};
    floe_instance *donor = NULL;
    FLOE_TRY(generate_donor(work, size, &donor));
    const floe_status status = paste_any_way(work, region, donor, place_in(work, size, donor));
    floe_instance_free(work->context, donor);
    return status;
}

/* From elsewhere, or from the same place of the other layer. */
static floe_status copy_region(variation *work) {
    const floe_window region = draw_region(work);
    const floe_window window =
        once_in(work, 4) ? region : place_source(work, (floe_size){region.rows, region.cols});
    return paste_any_way(work, region, work->parent->instance, window);
}

static floe_status nudge_everywhere(variation *work) {
    floe_size period = work->parent->period;
    if (period.rows == 0 || once_in(work, 4))
        period = draw_size(work, draw_tile_side);
    if (work->parent->period.rows == 0)
        work->child->period = period;
    const floe_size size = {draw_between(work, 1, period.rows), draw_between(work, 1, period.cols)};
    edit_alike(work, once_in(work, 4) ? work->mutator->shuffle : work->mutator->nudge,
               place_in(work, size, work->child->instance), period);
    work->changed = whole(work->size);
    return FLOE_OK;
}

static floe_status repeat_own_tile(variation *work) {
    return paste_repeated(work, work->parent->instance,
                          place_source(work, draw_size(work, draw_tile_side)));
}

static floe_status repeat_new_tile(variation *work) {
    const floe_size size = draw_size(work, draw_tile_side);
    floe_instance *donor = NULL;
    FLOE_TRY(generate_donor(work, size, &donor));
    const floe_window all = {0, 0, donor->rows, donor->cols};
    for (unsigned layer = 0; layer < FLOE_LAYERS; layer++)
        if (!once_in(work, 4))
            work->mutator->shuffle(donor, layer, all, work->random);
    const floe_status status = paste_repeated(work, donor, place_in(work, size, donor));
    floe_instance_free(work->context, donor);
    return status;
}

static floe_status (*const WAYS[FLOE_WAYS])(variation *work) = {
    repeat_new_tile, repeat_own_tile, nudge_everywhere, graft_region,
    copy_region,     shuffle_region,  nudge_once,       reroute,
};

static const floe_mutator *mutator_of(const floe_grid *grid) {
    return floe_generator_of(floe_instance_puzzle(grid->instance))->mutator;
}

floe_grid *floe_grid_new(floe_instance *instance) {
    floe_grid *grid = floe_must_alloc(1, sizeof *grid);
    grid->instance = instance;
    return grid;
}

void *floe_grid_copy(floe_context *context, const void *grid) {
    const floe_grid *from = grid;
    floe_instance *instance = mutator_of(from)->copy(context, from->instance);
    floe_grid *copy = instance != NULL ? floe_grid_new(instance) : NULL;
    if (copy != NULL)
        *copy = (floe_grid){instance, from->recipe, from->period, from->latest};
    return copy;
}

bool floe_grid_equal(const void *one, const void *other) {
    return mutator_of(one)->equal(((const floe_grid *)one)->instance,
                                  ((const floe_grid *)other)->instance);
}

void floe_grid_free(floe_context *context, void *grid) {
    floe_instance_free(context, ((floe_grid *)grid)->instance);
    free(grid);
}

static floe_status begin(floe_context *context, const floe_grid *parent, variation *work) {
    *work = (variation){context, mutator_of(parent), .parent = parent,
                        .child = floe_grid_copy(context, parent),
                        .size = {parent->instance->rows, parent->instance->cols}};
    if (work->child == NULL)
        return FLOE_NO_MEMORY;
    work->child->recipe = (floe_recipe){0};
    return FLOE_OK;
}

static floe_status finish(const variation *work, floe_status status, void **made) {
    floe_grid *child = work->child;
    bool valid = false;
    if (status == FLOE_OK)
        status = work->mutator->mend(work->context, child->instance, work->changed, &valid);
    child->latest = work->changed;
    if (valid && !floe_grid_equal(child, work->parent))
        *made = child;
    else
        floe_grid_free(work->context, child);
    return status;
}

floe_status floe_grid_vary(const floe_space *space, floe_context *context, const void *parent,
                           size_t change, floe_random *random, void **made) {
    (void)space;
    variation work;
    FLOE_TRY(begin(context, parent, &work));
    work.random = random;
    work.scale = change % FLOE_SCALES;
    return finish(&work, WAYS[change / FLOE_SCALES](&work), made);
}

floe_status floe_grid_enlarge(floe_context *context, const void *parent, const void *small,
                              bool by_period, void **made) {
    const floe_size period = ((const floe_grid *)small)->period;
    variation work;
    if (by_period && period.rows == 0)
        return FLOE_OK;
    FLOE_TRY(begin(context, parent, &work));
    const floe_instance *source = ((const floe_grid *)small)->instance;
    floe_window tile = {0, 0, fit_to_grain(&work, source->rows, source->rows),
                        fit_to_grain(&work, source->cols, source->cols)};
    if (by_period) {
        /* The middle is the farthest from the mended edges. */
        tile = (floe_window){(source->rows - period.rows) / 2 / period.rows * period.rows,
                             (source->cols - period.cols) / 2 / period.cols * period.cols,
                             period.rows, period.cols};
    }
    work.child->period = (floe_size){tile.rows, tile.cols};
    return finish(&work, paste_straight(&work, whole(work.size), source, tile), made);
}
