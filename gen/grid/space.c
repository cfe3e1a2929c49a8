#include "gen/grid/space.h"

#include "gen/grid/vary.h"
#include "support/must.h"

enum {
    SEEDS = 8, /* they give every mirror image of a family that is drawn by rule */
    COSTLY_SEEDS = 2,
    MOST_STARTS = 256,
    RUNG_BITS = 3, /* a rung's sides are an eighth of the next one's */
    LEAST_RUNG_SIDE = 15
};

typedef struct grid_space {
    floe_space space;
    floe_size size;
    floe_recipe starts[MOST_STARTS];
} grid_space;

static void add_start(grid_space *self, const floe_family *family, uint64_t seed) {
    const floe_recipe recipe = floe_recipe_near(family, self->size, seed);
    bool wanted = !family->outside_contest && (!family->costly || seed <= COSTLY_SEEDS) &&
                  recipe.size.rows == self->size.rows && recipe.size.cols == self->size.cols;
    for (size_t i = 0; i < self->space.starts; i++)
        wanted &= self->starts[i].family != family || self->starts[i].seed != seed;
    if (wanted && self->space.starts < MOST_STARTS)
        self->starts[self->space.starts++] = recipe;
}

/* A side that is too short to shrink is kept. */
static uint32_t side_on(uint32_t side, unsigned rung) {
    return FLOE_MIN(side, FLOE_MAX(side >> RUNG_BITS * rung | 1, (uint32_t)LEAST_RUNG_SIDE));
}

static floe_status start(const floe_space *space, floe_context *context, size_t index,
                         unsigned rung, void **made) {
    floe_recipe recipe = ((const grid_space *)space)->starts[index];
    recipe.size = (floe_size){side_on(recipe.size.rows, rung), side_on(recipe.size.cols, rung)};
    floe_instance *instance = NULL;
    FLOE_TRY(floe_generate(context, &recipe, &instance));
    floe_grid *grid = floe_grid_new(instance);
    grid->recipe = recipe;
    *made = grid;
    return FLOE_OK;
}

static floe_recipe recipe_of(const void *grid) {
    return ((const floe_grid *)grid)->recipe;
}

static floe_status write_text(floe_context *context, const void *grid, floe_buffer *text) {
    return floe_write(context, ((const floe_grid *)grid)->instance, floe_buffer_sink(text));
}

floe_space *floe_grid_space(const floe_puzzle *puzzle, floe_size size) {
    grid_space *self = floe_must_alloc(1, sizeof *self);
    floe_space *space = &self->space;
    *space = (floe_space){.changes = FLOE_CHANGES,
                          .sweeping = FLOE_SCALES,
                          .start = start,
                          .vary = floe_grid_vary,
                          .enlarge = floe_grid_enlarge,
                          .copy = floe_grid_copy,
                          .equal = floe_grid_equal,
                          .recipe_of = recipe_of,
                          .write = write_text,
                          .release = floe_grid_free};
    self->size = size;
    floe_recipe standard;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        for (size_t i = 0; floe_standard_recipe(puzzle, i, &standard); i++)
            add_start(self, standard.family, seed);
        for (size_t i = 0; floe_family_at(puzzle, i) != NULL; i++)
            add_start(self, floe_family_at(puzzle, i), seed);
        space->families = seed == 1 ? space->starts : space->families;
    }
    /* Where the contest has one size, a program need not take any other. */
    while (!puzzle->one_contest_size &&
           FLOE_MAX(size.rows, size.cols) >> RUNG_BITS * (space->rungs + 1) >= LEAST_RUNG_SIDE)
        space->rungs++;
    return space;
}
