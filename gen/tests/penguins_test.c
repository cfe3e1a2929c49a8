#include "core/penguins/maze.h"
#include "core/tests/helpers.h"
#include "gen/tests/recipes.h"
#include "support/must.h"

#include <stdlib.h>
#include <string.h>

typedef void maze_assertion(const floe_maze *maze, const floe_answer *answer);

static void for_many_mazes(const char *family, maze_assertion *assertion) {
    static const uint32_t SIZES[][2] = {{1, 1}, {1, 8},  {9, 1},   {2, 2},   {3, 2},  {4, 4},
                                        {5, 6}, {2, 30}, {13, 11}, {20, 20}, {33, 24}};
    floe_context context;
    floe_context_init(&context);
    for (size_t i = 0; i < 4 * FLOE_COUNT(SIZES); i++) {
        floe_instance *puzzle =
            make_input(&context, FLOE_PENGUINS, family, SIZES[i / 4][0], SIZES[i / 4][1], i);
        floe_answer answer;
        ASSERT_OK(&context, floe_solve(&context, puzzle, FLOE_TUNED, &answer));
        cr_assert_eq(answer.length < 0, strcmp(family, "unsolvable") == 0, "%s, case %zu", family,
                     i);
        assertion(floe_as_maze(puzzle), &answer);
        floe_answer_free(&context, &answer);
        floe_instance_free(&context, puzzle);
    }
}

static uint32_t count_walls(const floe_maze *maze, unsigned penguin) {
    uint32_t walls = 0;
    for (uint32_t cell = 0; cell < maze->cells; cell++)
        walls += maze->walls[penguin][cell];
    return walls;
}

/* The ways out of free cells, and the most that one cell has. */
static uint32_t count_exits(const floe_maze *maze, unsigned penguin, uint32_t *most) {
    uint32_t total = 0;
    for (uint32_t cell = 0; cell < maze->cells; cell++) {
        uint32_t exits = 0;
        for (unsigned key = 0; key < 4 && !maze->walls[penguin][cell]; key++)
            exits += floe_maze_step(maze, penguin, cell, key) != cell;
        total += exits;
        *most = FLOE_MAX(*most, exits);
    }
    return total;
}

static void has_no_walls(const floe_maze *maze, const floe_answer *answer) {
    cr_assert(count_walls(maze, 0) + count_walls(maze, 1) == 0 &&
              answer->length == maze->head.rows - 1);
}

Test(penguin_families, open_has_no_walls, .timeout = 600) {
    for_many_mazes("open", has_no_walls);
}

static void has_a_fifth_walls(const floe_maze *maze, const floe_answer *answer) {
    (void)answer;
    const uint32_t percent = 50 * (count_walls(maze, 0) + count_walls(maze, 1)) / maze->cells;
    cr_assert(maze->cells < 400 || (percent >= 15 && percent <= 25));
}

Test(penguin_families, random_is_solvable_and_unsolvable_is_not, .timeout = 600) {
    for_many_mazes("random", has_a_fifth_walls);
    for_many_mazes("unsolvable", has_a_fifth_walls);
}

static void is_two_trees(const floe_maze *maze, const floe_answer *answer) {
    (void)answer;
    for (unsigned penguin = 0; penguin < 2; penguin++) {
        uint32_t most = 0;
        const uint32_t free_cells = maze->cells - count_walls(maze, penguin);
        cr_assert_eq(count_exits(maze, penguin, &most), 2 * (free_cells - 1));
        cr_assert(maze->cells < 400 || free_cells > maze->cells * 2 / 5);
    }
}

Test(penguin_families, perfect_maps_are_trees, .timeout = 600) {
    for_many_mazes("perfect", is_two_trees);
}

static void is_two_corridors(const floe_maze *maze, const floe_answer *answer) {
    uint32_t most = 0;
    is_two_trees(maze, answer);
    count_exits(maze, 0, &most);
    count_exits(maze, 1, &most);
    cr_assert(most <= 2 && answer->length >= maze->cells - count_walls(maze, 0) - 1);
}

Test(penguin_families, serpentine_maps_are_long_corridors, .timeout = 600) {
    for_many_mazes("serpentine", is_two_corridors);
}

/* The maps are equal, so each walk of the answer's length on one is an answer. */
static void has_many_answers(const floe_maze *maze, const floe_answer *answer) {
    cr_assert_arr_eq(maze->walls[0], maze->walls[1], maze->cells);
    double *walks = floe_must_alloc(maze->cells, sizeof *walks);
    walks[floe_maze_start(maze)] = 1;
    for (int64_t step = 0; step < answer->length; step++) {
        double *longer = floe_must_alloc(maze->cells, sizeof *longer);
        for (uint32_t i = 0; i < 4 * maze->cells; i++)
            longer[floe_maze_step(maze, 0, i / 4, i % 4)] += walks[i / 4];
        free(walks);
        walks = longer;
    }
    cr_assert_geq(walks[floe_maze_goal(maze)], maze->cells < 400 ? 2 : 1e6);
    free(walks);
}

Test(penguin_families, ties_has_many_shortest_answers, .timeout = 600) {
    for_many_mazes("ties", has_many_answers);
}

/* Penguins that always move together could only use cells that are free in both maps. */
static void has_no_common_way(const floe_maze *maze, const floe_answer *answer) {
    (void)answer;
    floe_context context;
    floe_context_init(&context);
    floe_maze *common = floe_maze_new(&context, maze->head.rows, maze->head.cols);
    for (uint32_t cell = 0; cell < maze->cells; cell++)
        common->walls[0][cell] = maze->walls[0][cell] | maze->walls[1][cell];
    floe_answer together;
    ASSERT_OK(&context, floe_solve(&context, &common->head, FLOE_TUNED, &together));
    cr_assert_eq(together.length, -1);
    floe_instance_free(&context, &common->head);
}

Test(penguin_families, bump_needs_a_wall_to_stop_one_penguin, .timeout = 600) {
    for_many_mazes("bump", has_no_common_way);
}

static void leaves_a_goal(const floe_maze *maze, const floe_answer *answer) {
    bool left_it = false;
    for (unsigned penguin = 0; penguin < 2; penguin++) {
        uint32_t cell = floe_maze_start(maze);
        for (const char *key = answer->moves; *key != '\0'; key++) {
            const uint32_t next =
                floe_maze_step(maze, penguin, cell, floe_key_of_letter((uint8_t)*key));
            left_it |= cell == floe_maze_goal(maze) && next != cell;
            cell = next;
        }
    }
    cr_assert(left_it);
}

Test(penguin_families, in_overshoot_a_penguin_leaves_its_goal, .timeout = 600, RELEASE_ONLY) {
    for_many_mazes("overshoot", leaves_a_goal);
}
