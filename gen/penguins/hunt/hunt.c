/* Mazes as a space that anneals, with one of the solver's own figures as the score. */
#include "gen/penguins/hunt/hunt.h"

#include "core/penguins/maze.h"
#include "core/penguins/states.h"
#include "gen/grid/vary.h"
#include "gen/penguins/families.h"
#include "gen/penguins/hunt/fence.h"
#include "gen/penguins/hunt/measure.h"
#include "gen/penguins/hunt/mutate.h"
#include "gen/penguins/hunt/retrace.h"
#include "gen/search/search.h"
#include "support/progress.h"

#include <math.h>
#include <stdatomic.h>

enum {
    BEAM_WORK_PER_SECOND = 2000000,
    WIDEST_BEAM = 128,     /* a wider one packs the corridor so tightly that annealing gains less */
    EVALS_PER_SNAKE = 128, /* of the budget, for each corridor in the beam */
    TEMPERATURE_SCALE = 1000,
};

typedef struct maze_space maze_space;

typedef struct goal {
    const char *unit;
    const char *first_family;
    floe_measure_fn *measure;
    floe_status (*construct)(const maze_space *self, floe_context *context, floe_maze *maze,
                             floe_random *random); /* may be NULL */
    void (*mutate)(floe_maze *maze, floe_random *random);
    uint32_t cells_per_notch; /* a notch is 1 + cells / this, in the figure's unit */
    /* At the start and the end: the chance, of TEMPERATURE_SCALE, to bear each further notch. */
    double temperature[2];
} goal;

struct maze_space {
    floe_space space;
    const floe_hunt_order *order;
    const goal *goal;
    double began;
    double deadline;
    atomic_bool scored; /* some maze has its figure */
};

static floe_status raise_fence(const maze_space *self, floe_context *context, floe_maze *maze,
                               floe_random *random) {
    (void)self, (void)context;
    floe_raise_fence(maze, random);
    return FLOE_OK;
}

/* The beam is sized so that the construction takes a modest part of the budget. */
static floe_status retrace(const maze_space *self, floe_context *context, floe_maze *maze,
                           floe_random *random) {
    const floe_hunt_order *order = self->order;
    const uint64_t work_per_snake = (uint64_t)maze->cells * maze->head.rows;
    const uint64_t beam = order->evals != 0
                              ? order->evals / EVALS_PER_SNAKE
                              : (uint64_t)(order->seconds * BEAM_WORK_PER_SECOND) / work_per_snake;
    if (!floe_can_retrace(maze))
        return FLOE_OK;
    return floe_retrace(context, (uint32_t)FLOE_MIN(beam + 1, WIDEST_BEAM),
                        floe_random_next(random), (self->began + 3 * self->deadline) / 4, maze);
}

static const goal GOALS[] = {
    [FLOE_MOST_STEPS] = {"keys", "serpentine", floe_measure_keys, retrace, floe_mutate_corridor,
                         .cells_per_notch = UINT32_MAX, .temperature = {280, 80}},
    [FLOE_MOST_STATES] = {"states", "open", floe_maze_count_states, NULL, floe_mutate_pillar,
                          .cells_per_notch = 8, .temperature = {700, 100}},
    [FLOE_MOST_SEARCHED] = {"states searched", "open", floe_measure_searched, raise_fence,
                            floe_mutate_fenced, .cells_per_notch = 16, .temperature = {900, 400}},
};

const char *floe_hunt_unit(floe_hunt_goal wanted) {
    return GOALS[wanted].unit;
}

static floe_status start(const floe_space *space, floe_context *context, size_t index,
                         unsigned rung, void **made) {
    (void)index, (void)rung;
    const maze_space *self = (const maze_space *)space;
    const floe_family *family = floe_family_named(&FLOE_PENGUINS_PUZZLE, self->goal->first_family);
    floe_instance *maze = NULL;
    FLOE_TRY(floe_generate(
        context, &(floe_recipe){family, self->order->size, self->order->seed, FLOE_KNOB_UNSET},
        &maze));
    *made = floe_grid_new(maze);
    return FLOE_OK;
}

static floe_status vary(const floe_space *space, floe_context *context, const void *parent,
                        size_t change, floe_random *random, void **made) {
    const maze_space *self = (const maze_space *)space;
    floe_grid *child = *made = floe_grid_copy(context, parent);
    if (child == NULL)
        return FLOE_NO_MEMORY;
    if (change < space->sweeping)
        return self->goal->construct(self, context, floe_edit_maze(child->instance), random);
    self->goal->mutate(floe_edit_maze(child->instance), random);
    return FLOE_OK;
}

/* A geometric draw: the Metropolis rule in integers. */
static double bearable_loss(const floe_space *space, double progress, floe_random *random) {
    const maze_space *self = (const maze_space *)space;
    const double *ends = self->goal->temperature;
    const uint32_t notch =
        1 + self->order->size.rows * self->order->size.cols / self->goal->cells_per_notch;
    double loss = 0;
    while (floe_random_below(random, TEMPERATURE_SCALE) < ends[0] + (ends[1] - ends[0]) * progress)
        loss += notch;
    return loss;
}

/* The first maze is scored whatever the clock says, so that there is a result. */
static bool is_late(const void *user) {
    const maze_space *self = user;
    return self->scored && floe_now() >= self->deadline;
}

static floe_status score(void *user, floe_context *context, const void *input, double *amount) {
    maze_space *self = user;
    int64_t figure = -1;
    const floe_status status =
        self->goal->measure(context, floe_as_maze(((const floe_grid *)input)->instance),
                            &(floe_stop){is_late, self}, &figure);
    /* A maze without a solution has the figure -1. */
    *amount = figure >= 0 ? (double)figure : NAN;
    self->scored = true;
    return status;
}

static void announce(void *user, double figure) {
    const maze_space *self = user;
    floe_progress("hunting: %.0f %s after %.0f s", figure, self->goal->unit,
                  floe_now() - self->began);
}

floe_status floe_hunt(floe_context *context, const floe_hunt_order *order, floe_hunt_result *best) {
    *best = (floe_hunt_result){0};
    if (order->from != NULL && !floe_both_can_arrive(floe_as_maze(order->from)))
        return FLOE_FAIL(context, FLOE_BAD_INPUT,
                         "the maze has no solution, and a hunt starts only from one that has");
    const size_t constructs = GOALS[order->goal].construct != NULL;
    maze_space self = {{.starts = order->from == NULL,
                        .changes = constructs + 1,
                        .sweeping = constructs,
                        .start = start,
                        .vary = vary,
                        .bearable_loss = bearable_loss,
                        .copy = floe_grid_copy,
                        .release = floe_grid_free},
                       order,
                       &GOALS[order->goal],
                       .began = floe_now()};
    self.deadline = order->evals != 0 ? INFINITY : self.began + order->seconds;
    const floe_grid from = {.instance = (floe_instance *)order->from};
    const floe_search_order search = {
        {context, &self.space, score, .user = &self, .threads = order->threads,
         .end = {order->evals != 0 ? order->evals : INT64_MAX, self.deadline}},
        order->from != NULL ? &from : NULL,
        order->seed,
        announce};
    floe_search_result found;
    const floe_status status = floe_search(&search, &found);
    if (status == FLOE_OK) {
        floe_grid *grid = found.best.input;
        *best = (floe_hunt_result){grid->instance, (int64_t)found.best.score, found.evals};
        grid->instance = NULL;
    }
    floe_search_result_free(&search, &found);
    return status;
}
