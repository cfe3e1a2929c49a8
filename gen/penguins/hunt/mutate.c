/* A search of one map costs far less than a search of both, so each change is tried on its own map
 * first, and the hopeless ones are never evaluated. */
#include "gen/penguins/hunt/mutate.h"

#include "gen/penguins/hunt/retrace.h"

#include <string.h>

enum {
    MOST_SPOTS = (FLOE_MAZE_MAX_SIDE + 2) * (FLOE_MAZE_MAX_SIDE + 2),
    MOST_TRIES = 200,
    MOST_FLIPS = 8,
    SLACK_KEYS = 4,
    CUT_OFF = -1,
};
/* Found by trial at 20x20. Filling clears away side cells that would block later bends. */
enum { BEND_PERCENT = 70, SLACK_PERCENT = 25, TWIN_PERCENT = 60, FILL_PERCENT = 30 };
enum { FREE, WALL, RIM, SEEN /* plus the key that leads towards the goal */ };

static_assert(FREE == 0 && WALL == 1, "rows are copied to and from a maze's walls as they are");
static_assert(MOST_SPOTS <= UINT16_MAX + 1, "a way holds its spots in 16 bits");

/* One map inside a rim, so that no step needs a range check. */
typedef struct draft {
    uint8_t *walls; /* the maze's */
    int32_t rows;
    int32_t cols;
    int32_t steps[FLOE_KEYS]; /* by key */
    int32_t start;
    int32_t goal;
    uint8_t spots[MOST_SPOTS];
} draft;

static int32_t spot_at(const draft *map, int32_t row, int32_t col) {
    return (row + 1) * (map->cols + 2) + col + 1;
}

static size_t spot_count(const draft *map) {
    return (size_t)(map->rows + 2) * (size_t)(map->cols + 2);
}

static int32_t draw(floe_random *random, int32_t bound) {
    return (int32_t)floe_random_below(random, (uint32_t)bound);
}

static bool happens(floe_random *random, int32_t percent) {
    return draw(random, 100) < percent;
}

static void open_draft(draft *map, floe_maze *maze, int32_t penguin) {
    map->walls = maze->walls[penguin];
    map->rows = (int32_t)maze->head.rows;
    map->cols = (int32_t)maze->head.cols;
    memcpy(map->steps, (int32_t[]){map->cols + 2, -1, 1, -map->cols - 2}, sizeof map->steps);
    map->start = spot_at(map, map->rows - 1, map->cols - 1);
    map->goal = spot_at(map, 0, map->cols - 1);
    memset(map->spots, RIM, spot_count(map));
    for (int32_t row = 0; row < map->rows; row++)
        memcpy(map->spots + spot_at(map, row, 0), map->walls + (ptrdiff_t)row * map->cols,
               (size_t)map->cols);
}

static void keep_draft(const draft *map) {
    for (int32_t row = 0; row < map->rows; row++)
        memcpy(map->walls + (ptrdiff_t)row * map->cols, map->spots + spot_at(map, row, 0),
               (size_t)map->cols);
}

static int32_t any_spot(const draft *map, floe_random *random) {
    const int32_t cell = draw(random, map->rows * map->cols);
    return spot_at(map, cell / map->cols, cell % map->cols);
}

/* One of the eight around it, or the spot itself in place of the rim. */
static int32_t spot_beside(const draft *map, int32_t spot, floe_random *random) {
    /* The cells of a square are numbered row by row; the count starts just after its centre. */
    enum { SIDE = 3, SQUARE = SIDE * SIDE, CENTRE = SQUARE / 2 };
    const int32_t around = (draw(random, SQUARE - 1) + CENTRE + 1) % SQUARE;
    const int32_t beside = spot + (around / SIDE - 1) * (map->cols + 2) + around % SIDE - 1;
    return map->spots[beside] == RIM ? spot : beside;
}

static void flip(draft *map, int32_t spot) {
    if (spot != map->start && spot != map->goal)
        map->spots[spot] ^= WALL;
}

/* Stores the spots of a shortest way, and returns its keys or CUT_OFF. */
static int32_t find_way(const draft *map, uint16_t *way) {
    uint8_t marks[MOST_SPOTS];
    memcpy(marks, map->spots, spot_count(map));
    way[0] = (uint16_t)map->goal;
    marks[map->goal] = SEEN;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const int32_t spot = way[head];
        for (unsigned key = 0; key < FLOE_KEYS; key++) {
            const int32_t from = spot - map->steps[key];
            if (marks[from] == FREE) {
                marks[from] = (uint8_t)(SEEN + key);
                way[tail++] = (uint16_t)from;
            }
        }
    }
    if (marks[map->start] == FREE)
        return CUT_OFF;
    int32_t keys = 0;
    way[0] = (uint16_t)map->start;
    for (int32_t spot = map->start; spot != map->goal; way[++keys] = (uint16_t)spot)
        spot += map->steps[marks[spot] - SEEN];
    return keys;
}

/* Flips some cells near the spot, each once, and returns how many. */
static int32_t flip_cluster(draft *map, int32_t spot, int32_t draws, floe_random *random,
                            int32_t *flipped) {
    int32_t count = 0;
    for (; draws > 0; draws--) {
        bool is_new = true;
        for (int32_t i = 0; i < count; i++)
            is_new &= flipped[i] != spot;
        if (is_new) {
            flip(map, spot);
            flipped[count++] = spot;
        }
        const int32_t member = flipped[draw(random, count)];
        spot = spot_beside(map, member, random);
    }
    return count;
}

static void fill_all_but(draft *map, const uint16_t *way, int32_t keys) {
    for (int32_t row = 0; row < map->rows; row++)
        memset(map->spots + spot_at(map, row, 0), WALL, (size_t)map->cols);
    for (int32_t i = 0; i <= keys; i++)
        map->spots[way[i]] = FREE;
}

/* A bend in a corridor that both maps share would let the penguins pass each other there, unless
 * the other map gets it too. */
static void bend_twin(floe_maze *maze, int32_t penguin, const draft *bent, const int32_t *flipped,
                      int32_t count) {
    draft twin;
    uint16_t way[MOST_SPOTS];
    open_draft(&twin, maze, penguin);
    const int32_t diagonal = twin.steps[FLOE_KEY_DOWN] + twin.steps[FLOE_KEY_RIGHT];
    const int32_t shift = (penguin == 1 ? 1 : -1) * FLOE_RETRACE_MARGIN * diagonal;
    for (int32_t i = 0; i < count; i++) {
        const int32_t spot = flipped[i] + shift;
        if (spot >= 0 && spot < twin.start && twin.spots[spot] == (bent->spots[flipped[i]] ^ WALL))
            flip(&twin, spot);
    }
    if (find_way(&twin, way) != CUT_OFF)
        keep_draft(&twin);
}

void floe_mutate_corridor(floe_maze *maze, floe_random *random) {
    draft map;
    uint16_t old_way[MOST_SPOTS];
    uint16_t way[MOST_SPOTS];
    const int32_t penguin = draw(random, 2);
    open_draft(&map, maze, penguin);
    const int32_t old_keys = find_way(&map, old_way);
    const bool bends = happens(random, BEND_PERCENT);
    const int32_t slack = happens(random, SLACK_PERCENT) ? SLACK_KEYS : 0;
    const int32_t least = FLOE_MAX(old_keys - slack, 0);
    for (unsigned tries = 0; tries < MOST_TRIES; tries++) {
        int32_t flipped[MOST_FLIPS];
        const int32_t first = bends ? old_way[draw(random, old_keys + 1)] : any_spot(&map, random);
        const int32_t draws = bends ? 2 + draw(random, MOST_FLIPS - 1) : 1;
        const int32_t count = flip_cluster(&map, first, draws, random, flipped);
        const int32_t keys = find_way(&map, way);
        if (keys >= least) {
            if (bends && happens(random, TWIN_PERCENT))
                bend_twin(maze, !penguin, &map, flipped, count);
            if (bends && happens(random, FILL_PERCENT))
                fill_all_but(&map, way, keys);
            keep_draft(&map);
            return;
        }
        for (int32_t i = 0; i < count; i++)
            flip(&map, flipped[i]);
    }
}

/* Any spot, if the map has no wall. */
static int32_t any_wall(const draft *map, floe_random *random) {
    int32_t chosen = any_spot(map, random);
    for (int32_t spot = map->goal - map->cols, walls = 0; spot < map->start; spot++)
        if (map->spots[spot] == WALL && draw(random, ++walls) == 0)
            chosen = spot;
    return chosen;
}

void floe_mutate_pillar(floe_maze *maze, floe_random *random) {
    enum { ADD, REMOVE, NUDGE, JUMP, CHANGES = 6 /* the others are jumps too */ };
    draft map;
    uint16_t way[MOST_SPOTS];
    open_draft(&map, maze, draw(random, 2));
    const int32_t change = draw(random, CHANGES);
    const int32_t wall = any_wall(&map, random);
    if (change != ADD)
        flip(&map, wall);
    if (change != REMOVE)
        flip(&map, change == NUDGE ? spot_beside(&map, wall, random) : any_spot(&map, random));
    if (find_way(&map, way) != CUT_OFF)
        keep_draft(&map);
}
