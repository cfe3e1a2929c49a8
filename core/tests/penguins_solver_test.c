/* The tuned penguin solver and the state count, against plain searches. */
#include "core/penguins/searched.h"
#include "core/penguins/states.h"
#include "core/penguins/sweep.h"
#include "core/penguins/tiles.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

TestSuite(penguins_solver, .timeout = 600);

typedef enum maze_style { SCATTERED, TREE, TWIN_TREES, CORRIDOR } maze_style;

typedef struct maze_recipe {
    maze_style style;
    uint32_t rows;
    uint32_t cols;
    uint32_t wall_percent; /* for SCATTERED; of the other styles' walls, how many are left out */
    uint64_t seed;
} maze_recipe;

static uint32_t draw(uint64_t *state, uint32_t below) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*state >> 32) * below >> 32);
}

/* Rooms lie an even number of cells from the goal, and each opens upwards or to the right. */
static void carve_tree(const floe_maze *maze, uint8_t *walls, uint64_t *state) {
    const uint32_t cols = maze->head.cols;
    memset(walls, 1, maze->cells);
    for (uint32_t row = 0; row < maze->head.rows; row += 2) {
        for (uint32_t back = 0; back < cols; back += 2) {
            const uint32_t room = row * cols + cols - 1 - back;
            walls[room] = 0;
            if (row > 0 && (back == 0 || draw(state, 2) == 0))
                walls[room - cols] = 0;
            else if (back > 0)
                walls[room + 1] = 0;
        }
    }
    /* Moves one door of the straight way, so that the penguins must part. */
    if (maze->head.rows > 4 && cols > 2) {
        const uint32_t door = (2 * draw(state, (maze->head.rows - 1) / 2) + 2) * cols - 1;
        walls[door] = 1;
        walls[door - 2] = walls[door + cols - 1] = walls[door - cols - 1] = 0;
    }
}

static void build_corridor(const floe_maze *maze, uint8_t *walls, uint64_t *state) {
    const size_t cols = maze->head.cols;
    for (size_t row = 1; row + 1 < maze->head.rows; row += 2) {
        memset(walls + row * cols, 1, cols);
        walls[row * cols + draw(state, maze->head.cols)] = 0;
    }
}

static floe_maze *make_maze(floe_context *context, maze_recipe recipe) {
    floe_maze *maze = floe_maze_new(context, recipe.rows, recipe.cols);
    cr_assert_not_null(maze);
    uint64_t state = recipe.seed;
    for (unsigned penguin = 0; penguin < 2; penguin++) {
        uint8_t *walls = maze->walls[penguin];
        if (recipe.style == TWIN_TREES)
            state = recipe.seed;
        if (recipe.style == SCATTERED)
            for (uint32_t cell = 0; cell < maze->cells; cell++)
                walls[cell] = draw(&state, 100) < recipe.wall_percent;
        else if (recipe.style == CORRIDOR)
            build_corridor(maze, walls, &state);
        else
            carve_tree(maze, walls, &state);
        if (recipe.style != SCATTERED && recipe.wall_percent > 0)
            for (uint32_t cell = 0; cell < maze->cells; cell++)
                walls[cell] &= draw(&state, 100) >= recipe.wall_percent;
        walls[floe_maze_start(maze)] = walls[floe_maze_goal(maze)] = 0;
    }
    return maze;
}

static floe_maze *read_maze(floe_context *context, const char *text) {
    floe_span span = {text, strlen(text)};
    floe_instance *instance = NULL;
    cr_assert_eq(floe_read_with(context, floe_penguins_read, FLOE_ANY_SIZE, floe_span_source(&span),
                                &instance),
                 FLOE_OK);
    return (floe_maze *)(void *)instance;
}

static bool same_answer(const floe_answer *a, const floe_answer *b) {
    if (a->length != b->length)
        return false;
    return a->length < 0 ? a->moves == NULL && b->moves == NULL : strcmp(a->moves, b->moves) == 0;
}

/* Also expects a solution just where each penguin alone can arrive. Returns whether there is one.
 */
static bool expect_agreement(maze_recipe recipe) {
    floe_context context;
    floe_context_init(&context);
    floe_maze *maze = make_maze(&context, recipe);
    floe_answer expected;
    cr_assert_eq(floe_penguins_solve_textbook(&context, &maze->head, &expected), FLOE_OK);
    for (int isa = (int)context.isa; isa >= FLOE_ISA_PORTABLE; isa--) {
        floe_answer answer;
        context.isa = (floe_isa)isa;
        if (floe_penguins_solve(&context, &maze->head, &answer) != FLOE_OK ||
            !same_answer(&answer, &expected))
            cr_assert_fail("%s, style %d, %ux%u, %u%% walls, seed %u", floe_isa_name(context.isa),
                           recipe.style, recipe.rows, recipe.cols, recipe.wall_percent,
                           (unsigned)recipe.seed);
        floe_answer_free(&context, &answer);
    }
    floe_chart charts[2];
    cr_assert_eq(floe_charts_open(&context, maze, charts), FLOE_OK);
    floe_chart_explore(&charts[0]);
    floe_chart_explore(&charts[1]);
    const bool solvable = expected.length >= 0;
    cr_assert_eq(solvable, charts[0].distance >= 0 && charts[1].distance >= 0);
    floe_charts_free(&context, charts);
    floe_answer_free(&context, &expected);
    floe_instance_free(&context, &maze->head);
    cr_assert_eq(context.heap_bytes, 0);
    return solvable;
}

Test(penguins_solver, both_solvers_agree_on_small_mazes_with_and_without_a_solution) {
    unsigned solvable = 0;
    for (uint32_t seed = 0; seed < 8000; seed++)
        solvable += expect_agreement(
            (maze_recipe){SCATTERED, 1 + seed % 8, 1 + seed / 8 % 8, seed / 64 % 5 * 10, seed});
    cr_assert(solvable > 1000 && solvable < 7000);
}

Test(penguins_solver, both_solvers_agree_on_scattered_walls_at_contest_size) {
    for (uint32_t seed = 0; seed < 100; seed++)
        expect_agreement((maze_recipe){SCATTERED, 20, 20, seed % 10 * 4, seed});
}

Test(penguins_solver, both_solvers_agree_on_trees_and_corridors) {
    for (uint32_t seed = 0; seed < 450; seed++)
        expect_agreement(
            (maze_recipe){(maze_style)(TREE + seed % 3), 5 + seed % 19, 3 + seed % 22, 0, seed});
}

Test(penguins_solver, both_solvers_agree_on_the_longest_rows_and_columns) {
    for (uint32_t seed = 0; seed < 20; seed++) {
        expect_agreement((maze_recipe){SCATTERED, 128, 1 + seed % 4, seed / 4 * 2, seed});
        expect_agreement((maze_recipe){SCATTERED, 1 + seed % 4, 128, seed / 4 * 2, seed});
    }
}

Test(penguins_solver, both_solvers_agree_where_a_state_gets_one_bit) {
    expect_agreement((maze_recipe){SCATTERED, 36, 37, 20, 1});
    expect_agreement((maze_recipe){CORRIDOR, 45, 46, 0, 2});
}

Test(penguins_solver, twin_maps_of_the_largest_size_need_no_room_for_pairs) {
    floe_context context;
    floe_context_init(&context);
    floe_maze *maze = make_maze(&context, (maze_recipe){TWIN_TREES, 128, 128, 0, 1});
    floe_answer answer;
    cr_assert_eq(floe_penguins_solve(&context, &maze->head, &answer), FLOE_OK);
    cr_assert_geq(answer.length, 127);
    cr_assert_lt(context.heap_peak_bytes, 1 << 20);
    floe_answer_free(&context, &answer);
    floe_instance_free(&context, &maze->head);
}

/* Returns the layout of the last, unbounded run. */
static floe_layout expect_bounds_to_be_sharp(floe_context *context, const floe_maze *maze,
                                             const floe_answer *expected) {
    floe_chart charts[2];
    floe_sweep sweep;
    cr_assert_eq(floe_charts_open(context, maze, charts), FLOE_OK);
    for (unsigned penguin = 0; penguin < 2; penguin++) {
        floe_chart_explore(&charts[penguin]);
        floe_chart_link(&charts[penguin]);
    }
    cr_assert_gt(expected->length, FLOE_MAX(charts[0].distance, charts[1].distance));
    cr_assert_eq(floe_sweep_open(context, charts, &sweep), FLOE_OK);
    const uint32_t keys = (uint32_t)expected->length;
    const uint32_t bounds[] = {keys - 1, keys, FLOE_UNBOUNDED, keys + 5, FLOE_UNBOUNDED};
    for (size_t i = 0; i < FLOE_COUNT(bounds); i++) {
        floe_answer answer = {NULL, -1};
        cr_assert_eq(floe_sweep_run(&sweep, bounds[i], &answer), FLOE_OK);
        cr_assert(bounds[i] < keys ? answer.length == -1 : same_answer(&answer, expected));
        floe_answer_free(context, &answer);
    }
    floe_sweep_close(&sweep);
    floe_charts_free(context, charts);
    return sweep.expander.layout;
}

Test(penguins_solver, in_every_layout_a_sweep_finds_the_answer_just_when_its_bound_allows) {
    const struct {
        uint32_t side;
        floe_layout layout;
    } cases[] = {{20, FLOE_BYTES}, {45, FLOE_BITS}};
    for (size_t i = 0; i < FLOE_COUNT(cases); i++) {
        floe_context context;
        floe_context_init(&context);
        floe_maze *maze =
            make_maze(&context, (maze_recipe){CORRIDOR, cases[i].side, cases[i].side, 0, 7});
        floe_answer expected;
        cr_assert_eq(floe_penguins_solve_textbook(&context, &maze->head, &expected), FLOE_OK);
        if (context.isa == FLOE_ISA_AVX2)
            cr_assert_eq(expect_bounds_to_be_sharp(&context, maze, &expected), cases[i].layout);
        context.isa = FLOE_ISA_PORTABLE;
        cr_assert_eq(expect_bounds_to_be_sharp(&context, maze, &expected), cases[i].layout);
        floe_answer_free(&context, &expected);
        floe_instance_free(&context, &maze->head);
    }
}

#if FLOE_HAVE_AVX2
/* Returns whether the search took the maze on. */
static bool expect_tiles_to_agree(floe_context *context, maze_recipe recipe) {
    floe_maze *maze = make_maze(context, recipe);
    floe_chart charts[2];
    floe_answer answer = {NULL, -1};
    floe_answer expected = {NULL, -1};
    cr_assert_eq(floe_charts_open(context, maze, charts), FLOE_OK);
    for (unsigned penguin = 0; penguin < 2; penguin++) {
        floe_chart_explore(&charts[penguin]);
        floe_chart_link(&charts[penguin]);
    }
    if (charts[0].distance >= 0 && charts[1].distance >= 0)
        cr_assert_eq(floe_search_tiles(context, charts, &answer), FLOE_OK);
    const bool taken = answer.length >= 0;
    if (taken)
        cr_assert_eq(floe_penguins_solve_textbook(context, &maze->head, &expected), FLOE_OK);
    cr_assert(same_answer(&answer, &expected), "style %d, %ux%u, seed %u", recipe.style,
              recipe.rows, recipe.cols, (unsigned)recipe.seed);
    floe_answer_free(context, &answer);
    floe_answer_free(context, &expected);
    floe_charts_free(context, charts);
    floe_instance_free(context, &maze->head);
    return taken;
}

Test(penguins_solver, the_tiled_search_agrees_on_corridors_trees_and_loops_and_leaves_halls) {
    floe_context context;
    floe_context_init(&context);
    if (context.isa != FLOE_ISA_AVX2)
        cr_skip_test("the tiled search needs AVX2");
    unsigned taken = 0;
    for (uint32_t seed = 0; seed < 300; seed++)
        taken += expect_tiles_to_agree(&context,
                                       (maze_recipe){(maze_style)(TREE + seed % 3), 11 + seed % 11,
                                                     11 + seed % 10, seed % 4 * 3, seed});
    cr_assert_gt(taken, 200);
    cr_assert(expect_tiles_to_agree(&context, (maze_recipe){SCATTERED, 1, 128, 0, 1}));
    /* Its maps have 255 free cells, and so use every group; those of the next have 257. */
    cr_assert(expect_tiles_to_agree(&context, (maze_recipe){CORRIDOR, 3, 127, 0, 1}));
    cr_assert_not(expect_tiles_to_agree(&context, (maze_recipe){CORRIDOR, 3, 128, 0, 1}));
    cr_assert_not(expect_tiles_to_agree(&context, (maze_recipe){SCATTERED, 16, 16, 0, 1}));
    cr_assert_eq(context.heap_bytes, 0);
}
#endif

typedef struct plain_counts {
    int64_t states;
    int64_t searched;
} plain_counts;

static plain_counts count_plainly(const floe_maze *maze) {
    const uint32_t cells = maze->cells;
    int64_t searched = -1;
    uint32_t *queue = malloc((size_t)cells * cells * sizeof *queue);
    bool *seen = calloc((size_t)cells * cells, sizeof *seen);
    if (queue == NULL || seen == NULL)
        abort();
    size_t count = 1;
    queue[0] = floe_maze_start(maze) * cells + floe_maze_start(maze);
    seen[queue[0]] = true;
    for (size_t head = 0; head < count; head++) {
        if (queue[head] == floe_maze_goal(maze) * (cells + 1))
            searched = (int64_t)head + 1;
        for (unsigned key = 0; key < 4; key++) {
            const uint32_t next = floe_maze_step(maze, 0, queue[head] / cells, key) * cells +
                                  floe_maze_step(maze, 1, queue[head] % cells, key);
            if (!seen[next])
                queue[count++] = next;
            seen[next] = true;
        }
    }
    free(seen);
    free(queue);
    return (plain_counts){(int64_t)count, searched};
}

static void expect_searched(floe_context *context, const floe_maze *maze, int64_t expected) {
    floe_answer answer;
    floe_searched searched;
    cr_assert_eq(floe_maze_solve(context, maze, NULL, &answer), FLOE_OK);
    cr_assert_eq(floe_maze_search_plainly(context, maze, NULL, &searched), FLOE_OK);
    cr_assert(searched.keys == answer.length && searched.states == expected,
              "%ux%u: %ld states, not %ld", maze->head.rows, maze->head.cols, (long)searched.states,
              (long)expected);
    floe_answer_free(context, &answer);
}

static void expect_plain_count(maze_recipe recipe) {
    floe_context context;
    floe_context_init(&context);
    floe_maze *maze = make_maze(&context, recipe);
    const plain_counts expected = count_plainly(maze);
    expect_searched(&context, maze, expected.searched);
    for (int isa = (int)context.isa; isa >= FLOE_ISA_PORTABLE; isa--) {
        int64_t states = 0;
        context.isa = (floe_isa)isa;
        cr_assert_eq(floe_maze_count_states(&context, maze, NULL, &states), FLOE_OK);
        cr_assert_eq(states, expected.states, "%ux%u, seed %u", recipe.rows, recipe.cols,
                     (unsigned)recipe.seed);
    }
    floe_instance_free(&context, &maze->head);
}

Test(penguins_solver, the_state_counts_are_those_of_a_plain_search) {
    for (uint32_t seed = 0; seed < 500; seed++)
        expect_plain_count((maze_recipe){(maze_style)(seed % 7 < 4 ? 0 : seed % 7 - 3),
                                         1 + seed % 20, 1 + seed % 23, seed % 9 * 5, seed});
}

Test(penguins_solver, the_state_counts_hold_on_either_side_of_a_blocks_edges) {
    const uint32_t sides[] = {15, 16, 17, 32, 33, 127, 128};
    for (uint32_t seed = 0; seed < 21; seed++) {
        expect_plain_count((maze_recipe){SCATTERED, 2 + seed % 3, sides[seed % 7], 8, seed});
        expect_plain_count((maze_recipe){SCATTERED, sides[seed % 7], 2 + seed % 3, 8, seed});
    }
    for (uint32_t seed = 0; seed < 10; seed++)
        expect_plain_count((maze_recipe){SCATTERED, sides[seed % 5], 17 + seed / 5 * 16, 25, seed});
}

Test(penguins_solver, the_state_counts_hold_in_long_corridors) {
    expect_plain_count((maze_recipe){CORRIDOR, 127, 9, 0, 1});
    expect_plain_count((maze_recipe){CORRIDOR, 13, 127, 0, 2});
}

static bool runs_out(const void *user) {
    unsigned *questions_left = *(unsigned *const *)user;
    return --*questions_left == 0;
}

Test(penguins_solver, a_stop_ends_a_large_search_midway_and_leaves_nothing_behind) {
    floe_context context;
    floe_context_init(&context);
    floe_maze *maze = make_maze(&context, (maze_recipe){CORRIDOR, 45, 46, 0, 2});
    unsigned questions_left = 2;
    unsigned *const counter = &questions_left;
    const floe_stop stop = {runs_out, (const void *)&counter};
    floe_answer answer;
    cr_assert_eq(floe_maze_solve(&context, maze, &stop, &answer), FLOE_INTERRUPTED);
    cr_assert_null(answer.moves);
    int64_t states = 0;
    questions_left = 2;
    cr_assert_eq(floe_maze_count_states(&context, maze, &stop, &states), FLOE_INTERRUPTED);
    floe_searched searched;
    questions_left = 2;
    cr_assert_eq(floe_maze_search_plainly(&context, maze, &stop, &searched), FLOE_INTERRUPTED);
    floe_instance_free(&context, &maze->head);
    cr_assert_eq(context.heap_bytes, 0);
}

Test(penguins_solver, the_facts_give_each_penguins_own_distance_even_without_a_solution) {
    floe_context context;
    floe_context_init(&context);
    floe_maze *maze = read_maze(&context, ".. ..\n.# ##\n.. ..\n");
    floe_facts facts = {0};
    cr_assert_eq(floe_penguins_describe(&context, &maze->head, &facts), FLOE_OK);
    cr_assert_eq(facts.count, 6);
    cr_assert_eq(floe_fact_value(&facts, "moves"), -1);
    cr_assert_eq(floe_fact_value(&facts, "lower_bound"), -1);
    cr_assert_eq(floe_fact_value(&facts, "states"), count_plainly(maze).states);
    cr_assert_eq(floe_fact_value(&facts, "searched"), -1);
    cr_assert_eq(floe_fact_value(&facts, "left_alone"), 4);
    cr_assert_eq(floe_fact_value(&facts, "right_alone"), -1);
    floe_instance_free(&context, &maze->head);
}

Test(penguins_solver, the_picture_marks_the_cells_that_the_keys_visit) {
    floe_context context;
    floe_context_init(&context);
    for (uint32_t seed = 0; seed < 500; seed++) {
        const uint32_t cols = 1 + seed % 11;
        floe_maze *maze =
            make_maze(&context, (maze_recipe){SCATTERED, 1 + seed % 7, cols, 20, seed});
        char keys[41] = "";
        char expected[200];
        char text[200];
        uint64_t state = seed;
        for (size_t i = 0; i + 1 < sizeof keys; i++)
            keys[i] = FLOE_KEY_LETTERS[draw(&state, 4)];
        floe_maze_spell(maze, NULL, expected);
        floe_maze_spell(maze, keys, text);
        for (unsigned penguin = 0; penguin < 2; penguin++) {
            uint32_t cell = floe_maze_start(maze);
            for (size_t i = 0; i < sizeof keys; i++) {
                const uint32_t col = penguin == 0 ? cell % cols : 2 * cols - cell % cols;
                expected[cell / cols * (2 * cols + 2) + col] = 'A';
                cell = floe_maze_step(maze, penguin, cell, floe_key_of_letter((uint8_t)keys[i]));
            }
        }
        cr_assert_arr_eq(text, expected, floe_maze_text_length(maze), "seed %u", seed);
        floe_instance_free(&context, &maze->head);
    }
}
