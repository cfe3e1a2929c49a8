/* A beam search: of all corridors of one length, those that leave the most room go on. Staircases
 * waste the fewest cells, so they win without being asked for, and fill nearly 2/3 of the box. */
#include "gen/penguins/hunt/snake.h"

#include "core/penguins/maze.h"
#include "support/interrupt.h"
#include "support/progress.h"

#include <stdlib.h>
#include <string.h>

/* A rank is the number of cells of room, above so many bits of a hash. */
enum { HASH_BITS = 48, ROOM_BITS = 64 - HASH_BITS, HEAD_MIXER = 0x10001 };
static_assert(FLOE_MAZE_MAX_SIDE * FLOE_SNAKE_MOST_COLS < 1 << ROOM_BITS,
              "the room must fit its part of a rank");
static_assert(FLOE_SNAKE_MOST_COLS <= 64, "a row is one word");

/* Rows count from 1, between two empty ones. The far end is bit 0 of the last row. */
typedef struct snake {
    uint64_t rank; /* the room, then a hash of all that the future depends on */
    uint64_t head; /* one bit */
    uint32_t head_row;
    uint64_t *room; /* by row: the cells that it may still enter; its body's rows follow */
} snake;

typedef struct beam {
    const floe_snake_order *order;
    size_t rows;
    size_t words; /* in a snake's room and body */
    snake *snakes[2];
    uint64_t *boards[2];
    uint64_t *longest;
} beam;

static bool flood_row(const uint64_t *room, uint64_t *flooded, size_t row) {
    const uint64_t before = flooded[row];
    uint64_t wet = (before | flooded[row - 1] | flooded[row + 1]) & room[row];
    if (wet == before)
        return false;
    /* A carry runs leftwards through a whole stretch of free cells. */
    wet |= ((room[row] + wet) ^ room[row]) & room[row];
    while ((wet >> 1 & room[row] & ~wet) != 0)
        wet |= wet >> 1 & room[row];
    flooded[row] = wet;
    return true;
}

/* Keeps the room from which the far end can be reached. False if the head is cut off from it. */
static bool drop_cut_off_room(snake *child, size_t rows) {
    uint64_t flooded[FLOE_MAZE_MAX_SIDE + 2];
    memset(flooded, 0, (rows + 2) * sizeof *flooded);
    flooded[rows + 1] = 1;
    for (bool spreading = true; spreading;) {
        for (size_t row = rows; row >= 1; row--)
            flood_row(child->room, flooded, row);
        spreading = false;
        for (size_t row = 1; row <= rows; row++)
            spreading |= flood_row(child->room, flooded, row);
    }
    memcpy(child->room + 1, flooded + 1, rows * sizeof *flooded);
    return (child->room[child->head_row] & child->head) != 0;
}

/* A cell with one free side leads nowhere, and would only flatter the count. */
static void drop_dead_ends(snake *child, size_t rows) {
    uint64_t *room = child->room;
    for (uint64_t dropped = 1; dropped != 0;) {
        dropped = 0;
        for (size_t row = 1; row <= rows; row++) {
            const uint64_t left = room[row] >> 1;
            const uint64_t right = room[row] << 1;
            const uint64_t passages = (left & right) | (room[row - 1] & room[row + 1]) |
                                      ((left | right) & (room[row - 1] | room[row + 1]));
            const uint64_t ends = (row == child->head_row ? child->head : 0) | (row == rows);
            dropped |= room[row] & ~(passages | ends);
            room[row] &= passages | ends;
        }
    }
}

static uint64_t rank_of(const beam *all, const snake *child) {
    uint64_t cells = 0;
    floe_random hash = {all->order->salt + child->head * HEAD_MIXER + child->head_row};
    for (size_t row = 1; row <= all->rows; row++) {
        cells += (uint64_t)__builtin_popcountll(child->room[row]);
        hash.state = floe_random_next(&hash) ^ child->room[row];
    }
    return cells << HASH_BITS | floe_random_next(&hash) >> ROOM_BITS;
}

/* Returns whether the child can go on. One that has arrived is the longest so far. */
static bool step(const beam *all, const snake *parent, unsigned key, snake *child) {
    const uint64_t head = parent->head;
    const uint32_t row = parent->head_row;
    child->head = key == FLOE_KEY_LEFT ? head << 1 : key == FLOE_KEY_RIGHT ? head >> 1 : head;
    child->head_row = row + (key == FLOE_KEY_DOWN) - (key == FLOE_KEY_UP);
    if ((parent->room[child->head_row] & child->head) == 0)
        return false;
    memcpy(child->room, parent->room, all->words * sizeof *child->room);
    uint64_t *body = child->room + all->rows + 1;
    body[child->head_row] |= child->head;
    if (child->head_row == all->rows && child->head == 1) {
        memcpy(all->longest, body + 1, all->rows * sizeof *body);
        return false;
    }
    child->room[row - 1] &= ~head;
    child->room[row] &= ~(head << 1 | head | head >> 1);
    child->room[row + 1] &= ~head;
    child->room[child->head_row] |= child->head;
    if (!drop_cut_off_room(child, all->rows))
        return false;
    drop_dead_ends(child, all->rows);
    child->rank = rank_of(all, child);
    return true;
}

/* A total order, so that no qsort can differ from another. */
static int roomiest_first(const void *one, const void *other) {
    const snake *a = one;
    const snake *b = other;
    if (a->rank != b->rank)
        return a->rank > b->rank ? -1 : 1;
    return (a->room > b->room) - (a->room < b->room);
}

static size_t lengthen(const beam *all, unsigned side, size_t count) {
    const snake *parents = all->snakes[side];
    snake *children = all->snakes[!side];
    size_t born = 0;
    for (size_t i = 0, kept = 0; i < count && kept < all->order->beam; i++) {
        if (i > 0 && parents[i].rank == parents[i - 1].rank)
            continue;
        kept++;
        for (unsigned key = 0; key < FLOE_KEYS; key++) {
            children[born].room = all->boards[!side] + born * all->words;
            born += step(all, &parents[i], key, &children[born]);
        }
    }
    qsort(children, born, sizeof *children, roomiest_first);
    return born;
}

floe_status floe_grow_snake(floe_context *context, const floe_snake_order *order, uint64_t *rows) {
    beam all = {order, order->box.rows, 2 * (size_t)order->box.rows + 2, .longest = rows};
    /* No corridor turns back. The one more is where a step that fails is tried. */
    const size_t most = (FLOE_KEYS - 1) * (size_t)order->beam + 1;
    snake *block =
        floe_alloc(context, 2 * most * (sizeof *block + all.words * sizeof(uint64_t)), FLOE_ZEROED);
    if (block == NULL)
        return FLOE_NO_MEMORY;
    for (size_t side = 0; side < 2; side++) {
        all.snakes[side] = block + side * most;
        all.boards[side] = (uint64_t *)(block + 2 * most) + side * most * all.words;
    }
    const uint64_t corner = (uint64_t)1 << (order->box.cols - 1);
    block[0] = (snake){.head = corner, .head_row = order->box.rows, .room = all.boards[0]};
    for (size_t row = 1; row <= all.rows; row++)
        block[0].room[row] = corner | (corner - 1);
    block[0].room[all.words - 1] = corner;
    memset(rows, 0, all.rows * sizeof *rows);
    size_t count = 1;
    for (unsigned side = 0; count > 0; side = !side) {
        if (floe_interrupt_signal() != 0 || floe_now() >= order->deadline)
            break;
        count = lengthen(&all, side, count);
    }
    floe_free(context, block);
    return FLOE_OK;
}
