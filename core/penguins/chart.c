#include "core/penguins/chart.h"

#include <string.h>

/* The search for a shut-in start gives up after one spot in so many. */
enum { SMALL_ROOM_SHARE = 32 };

floe_status floe_charts_open(floe_context *context, const floe_maze *maze, floe_chart charts[2]) {
    const size_t rows = maze->head.rows;
    const size_t cols = maze->head.cols;
    const size_t width = cols + 1; /* one column of walls serves as both the left and right rim */
    const size_t spots = (rows + 2) * width;
    /* A chart's moves, then `spots`, `ranks` and `within`, then the bytes of `closed`. */
    const size_t words = FLOE_KEYS * (size_t)maze->cells + 3 * spots + (spots + 1) / 2;
    uint16_t *block = (uint16_t *)floe_alloc(context, 2 * words * sizeof *block, FLOE_RAW);
    if (block == NULL)
        return FLOE_NO_MEMORY;
    for (unsigned penguin = 0; penguin < 2; penguin++) {
        floe_chart *chart = &charts[penguin];
        chart->steps[FLOE_KEY_DOWN] = (int32_t)width;
        chart->steps[FLOE_KEY_LEFT] = -1;
        chart->steps[FLOE_KEY_RIGHT] = 1;
        chart->steps[FLOE_KEY_UP] = -(int32_t)width;
        chart->spot_count = (uint32_t)spots;
        chart->start = (uint32_t)(rows * width + cols - 1);
        chart->goal = (uint32_t)(width + cols - 1);
        chart->moves = block + penguin * words;
        chart->spots = chart->moves + FLOE_KEYS * (size_t)maze->cells;
        chart->ranks = chart->spots + spots;
        chart->within = chart->ranks + spots;
        chart->closed = (uint8_t *)(chart->within + spots);
        memset(chart->closed, 1, spots);
        uint8_t *line = chart->closed + width;
        const uint8_t *walls = maze->walls[penguin];
        for (size_t row = 0; row < rows; row++, line += width, walls += cols) {
            if (cols == 1) /* a call for each cell would cost more than the whole search */
                *line = *walls;
            else
                memcpy(line, walls, cols);
        }
    }
    return FLOE_OK;
}

void floe_charts_free(floe_context *context, floe_chart charts[2]) {
    floe_free(context, charts[0].moves);
}

/* Free of branches: whether a neighbour is new is as good as random. */
static inline size_t flood_spot(uint8_t *closed, uint16_t *spots, size_t count, size_t spot) {
    spots[count] = (uint16_t)spot;
    count += closed[spot] ^ 1U;
    closed[spot] = 1;
    return count;
}

static inline size_t flood_around(uint8_t *closed, uint16_t *spots, size_t count, size_t spot,
                                  size_t width) {
    count = flood_spot(closed, spots, count, spot + width);
    count = flood_spot(closed, spots, count, spot - 1);
    count = flood_spot(closed, spots, count, spot + 1);
    return flood_spot(closed, spots, count, spot - width);
}

bool floe_chart_shut_in(floe_chart *chart) {
    const size_t small_room = chart->spot_count / SMALL_ROOM_SHARE;
    const size_t width = (size_t)chart->steps[FLOE_KEY_DOWN];
    size_t count = flood_spot(chart->closed, chart->spots, 0, chart->start);
    for (size_t head = 0; head < count && count <= small_room; head++)
        count = flood_around(chart->closed, chart->spots, count, chart->spots[head], width);
    const bool shut_in = count <= small_room && !chart->closed[chart->goal];
    while (count > 0)
        chart->closed[chart->spots[--count]] = 0;
    return shut_in;
}

void floe_chart_explore(floe_chart *chart) {
    uint8_t *closed = chart->closed;
    uint16_t *spots = chart->spots;
    uint16_t *ranks = chart->ranks;
    uint16_t *within = chart->within;
    const size_t width = (size_t)chart->steps[FLOE_KEY_DOWN];
    static_assert(FLOE_NO_RANK == UINT16_MAX, "it is stored a byte at a time");
    memset(ranks, UINT8_MAX, chart->spot_count * sizeof *ranks);
    size_t count = flood_spot(closed, spots, 0, chart->goal);
    size_t distance = 0;
    for (size_t rank = 0; rank < count; distance++) {
        within[distance] = (uint16_t)count;
        for (const size_t end = count; rank < end; rank++) {
            const size_t spot = spots[rank];
            ranks[spot] = (uint16_t)rank;
            count = flood_around(closed, spots, count, spot, width);
        }
    }
    chart->count = (uint32_t)count;
    chart->farthest = (uint32_t)distance - 1;
    int32_t to_start = -1;
    if (ranks[chart->start] != FLOE_NO_RANK)
        for (to_start = 0; within[to_start] <= ranks[chart->start];)
            to_start++;
    chart->distance = to_start;
}

/* Gives `rank` if `next` is FLOE_NO_RANK, else `next`, without a branch: only FLOE_NO_RANK has the
 * spare bit, and it has all the others too. */
static inline uint16_t rank_or_stay(uint32_t next, uint32_t rank) {
    return (uint16_t)(next & (rank | ((next >> FLOE_SPARE_SHIFT) - 1)));
}

void floe_chart_link(floe_chart *chart) {
    const ptrdiff_t width = chart->steps[FLOE_KEY_DOWN];
    uint16_t *moves = chart->moves;
    for (uint32_t rank = 0; rank < chart->count; rank++, moves += FLOE_KEYS) {
        const uint16_t *here = chart->ranks + chart->spots[rank];
        moves[FLOE_KEY_DOWN] = rank_or_stay(here[width], rank);
        moves[FLOE_KEY_LEFT] = rank_or_stay(here[-1], rank);
        moves[FLOE_KEY_RIGHT] = rank_or_stay(here[1], rank);
        moves[FLOE_KEY_UP] = rank_or_stay(here[-width], rank);
    }
}
