/* The fewest crossings are a directed Steiner tree. This grows one from the route by always joining
 * the nearest source (Takahashi and Matsuyama's heuristic). One search serves all joins: what a
 * join adds to the tree enters at level 0, and only labels that it improves are looked at again.
 *
 * The nodes that wait to be looked at are kept in one list for each level. The search empties the
 * levels in rising order. When it comes upon a source, it traces a way back to the tree, adds that
 * way and all that it leads to for free, and goes on from level 1. */
#include "core/dominoes/plan.h"

#include "core/dominoes/plant.h"
#include "core/dominoes/sources.h"
#include "core/dominoes/way.h"

#include <string.h>

enum {
    /* The first planting reaches as far as one crossing, and each later one so much further. */
    FIRST_REACH = 2,
    REACH_GROWTH = 4,
    MOST_REACH = 1 << 10,
    FIRST_LEVELS = 16,
    BATCH = 256,    /* nodes that spread between two checks for room */
    JOIN_REACH = 6, /* rows to prefetch on each side of a cycle's entry */
    /* The next round must plant the tree again, which is quick only where few are settled. */
    FIELD_PER_SETTLED = 8
};

typedef struct search {
    floe_planner plan;
    floe_list *levels; /* nodes to look at */
    uint32_t level_count;
    uint32_t highest; /* no node waits above this level */
    floe_list ways;   /* the nodes of all so far */
    floe_list *entries;
    bool found_field;
} search;

/* The ends of two lists of nodes that the tree has come beside, and how many marks it has taken. */
typedef struct growth {
    uint32_t *missing;
    uint32_t *settled;
    uint32_t unmarked;
} growth;

static inline unsigned add_to_tree(const floe_planner *plan, uint8_t *nodes, uint16_t *labels,
                                   size_t node, growth *tips) {
    const unsigned byte = nodes[node];
    nodes[node] = (uint8_t)(byte & ~(unsigned)FLOE_NODE_WANTED);
    tips->unmarked += byte >> 7;
    labels[node] = FLOE_IN_TREE;
#pragma GCC unroll 3
    for (unsigned i = 0; i < FLOE_NODE_ARCS; i++) {
        const size_t other = node + (size_t)plan->facts[byte].arcs[i];
        const unsigned old = labels[other];
        const size_t fresh = old < FLOE_NEAREST;
        const size_t is_free = fresh & plan->facts[nodes[other]].is_missing;
        labels[other] = (uint16_t)FLOE_MAX(old, (unsigned)FLOE_NEAREST);
        *tips->missing = *tips->settled = (uint32_t)other;
        tips->missing += is_free;
        tips->settled += fresh - is_free;
    }
    return byte;
}

/* Adds the nodes of a way to the tree, with every missing cycle that they lead to for free. Returns
 * false if it stops early, in a field. */
static bool grow_along(search *self, const uint32_t *way, size_t length) {
    floe_planner *plan = &self->plan;
    const floe_graph *graph = plan->graph;
    uint8_t *const nodes = graph->nodes;
    uint16_t *const labels = plan->labels;
    floe_list *nearest = &self->levels[1];
    uint32_t *const stack = plan->flood.items;
    growth tips = {stack, nearest->items + nearest->count, 0};
    /* The way's own nodes are not to be queued. */
    for (size_t i = 0; i < length; i++)
        labels[way[i]] = FLOE_NEAREST;
    while (length-- > 0) {
        if (floe_node_differs(nodes[way[length]]))
            *tips.missing++ = way[length];
        else
            add_to_tree(plan, nodes, labels, way[length], &tips);
    }
    const uint32_t field = plan->part->field + FIELD_PER_SETTLED * plan->settled;
    uint32_t count = 0;
    while (tips.missing > stack && count <= field) {
        const size_t entry = *--tips.missing;
        if (labels[entry] == FLOE_IN_TREE)
            continue;
        /* The entry comes last, so that the next node on the cycle always has its label. */
        size_t node = entry;
        unsigned byte = nodes[entry];
        do {
            node = (uint32_t)node + graph->before[byte];
            byte = add_to_tree(plan, nodes, labels, node, &tips);
            count++;
        } while (node != entry);
    }
    nearest->count = (size_t)(tips.settled - nearest->items);
    plan->marked -= tips.unmarked;
    return count <= field;
}

/* Spreads from the last `count` nodes of one list into another that has room, and returns the first
 * that is marked, else 0. A stale entry needs no test, since its offers all fail. The search spends
 * its time here, and out of line the loop has the registers to itself. */
__attribute__((noinline)) static uint32_t spread_batch(const floe_planner *plan, floe_list *from,
                                                       size_t count, unsigned label) {
    const uint8_t *const nodes = plan->graph->nodes;
    uint16_t *const labels = plan->labels;
    const uint32_t *next = from->items + from->count;
    const size_t two_rows = plan->graph->board->stride;
    uint32_t *const queue = from[1].items;
    size_t length = from[1].count;
    uint32_t entry = 0;
    for (const uint32_t *const last = next - count; next > last;) {
        const size_t node = *--next;
        const unsigned byte = nodes[node];
        if (__builtin_expect(byte >= FLOE_NODE_TAKEN, 0)) {
            if (byte < FLOE_NODE_WANTED)
                continue;
            entry = (uint32_t)node;
            break;
        }
        /* What the next level will need. */
        __builtin_prefetch(nodes + node + two_rows);
        __builtin_prefetch(nodes + node - two_rows);
        __builtin_prefetch(labels + node + 2 * two_rows);
        __builtin_prefetch(labels + node - 2 * two_rows);
        length = floe_offer(plan->facts[byte].arcs, labels, node, label, queue, length);
    }
    from->count = (size_t)(next - from->items);
    from[1].count = length;
    return entry;
}

/* Spreads from the nodes of one level until they run out, or one is marked: *entry. */
static floe_status spread_level(search *self, uint32_t level, uint32_t *entry) {
    floe_list *from = &self->levels[level];
    while (from->count > 0 && *entry == 0) {
        const size_t count = FLOE_MIN(from->count, (size_t)BATCH);
        FLOE_TRY(floe_list_reserve(self->plan.context, from + 1, FLOE_NODE_ARCS * count));
        *entry = spread_batch(&self->plan, from, count, FLOE_NEAREST - level);
        self->highest = FLOE_MAX(self->highest, level + 1);
    }
    return FLOE_OK;
}

static floe_status add_levels(search *self) {
    const size_t kept = self->level_count * sizeof *self->levels;
    const uint32_t count = 2 * self->level_count + FIRST_LEVELS;
    void *levels = floe_grow(self->plan.context, self->levels, kept, count * sizeof *self->levels);
    if (levels == NULL)
        return FLOE_NO_MEMORY;
    memset((char *)levels + kept, 0, count * sizeof *self->levels - kept);
    self->levels = (floe_list *)levels;
    self->level_count = count;
    return FLOE_OK;
}

/* The search has come to a marked node. Sets `*level` to where it goes on, or to 0 if it stops. */
static floe_status meet(search *self, uint32_t entry, uint32_t *level) {
    floe_planner *plan = &self->plan;
    floe_fetch_rows(plan, entry, JOIN_REACH);
    if (!floe_deserves_way(plan, entry, *level - 1)) {
        /* It has lost its mark, so the search may pass it. */
        self->levels[*level].count++;
        return FLOE_OK;
    }
    const size_t first = self->ways.count;
    FLOE_TRY(floe_trace_way(plan, entry, &self->ways));
    FLOE_TRY(floe_list_push(plan->context, self->entries, self->ways.items[self->ways.count - 1]));
    self->found_field = !grow_along(self, self->ways.items + first, self->ways.count - first);
    *level = !self->found_field;
    return FLOE_OK;
}

static floe_status grow_tree(search *self) {
    floe_planner *plan = &self->plan;
    uint32_t reach = 0;
    for (uint32_t level = 1; plan->marked > 0 && level > 0;) {
        /* Beyond the reach of the last planting, another part of the route may be nearer. */
        if (level > reach || (level > self->highest && reach != FLOE_WHOLE_ROUTE)) {
            reach = reach > MOST_REACH ? FLOE_WHOLE_ROUTE
                                       : FLOE_MAX(REACH_GROWTH * reach, (uint32_t)FIRST_REACH);
            FLOE_TRY(floe_plant_tree(plan, &reach, &self->levels[1]));
            level = 1;
        }
        /* A half may have cycles that only its wall leads to. */
        if (level > self->highest || level == FLOE_NEAREST)
            break;
        if (level + 1 == self->level_count)
            FLOE_TRY(add_levels(self));
        uint32_t entry = 0;
        FLOE_TRY(spread_level(self, level, &entry));
        if (entry != 0)
            FLOE_TRY(meet(self, entry, &level));
        else
            level++;
    }
    return FLOE_OK;
}

static floe_node_facts facts_of(const floe_graph *graph, unsigned byte) {
    const unsigned start = floe_node_start(byte);
    const unsigned open = ~(1U << start | 1U << floe_node_target(byte));
    floe_node_facts facts = {
        {0},
        {(uint8_t)__builtin_ctz(open), (uint8_t)__builtin_ctz(open & (open - 1))},
        floe_node_differs(byte) && !(byte & FLOE_NODE_TAKEN)};
    /* The sides of the spot in turn, beginning after the one on which the node itself lies. */
    for (unsigned arc = 0; arc < FLOE_NODE_ARCS; arc++)
        facts.arcs[arc] =
            (int32_t)(graph->to_spot[start] +
                      graph->to_node[(floe_opposite(start) + 1 + arc) % FLOE_DIRECTIONS]);
    return facts;
}

static floe_status prepare(search *self) {
    floe_planner *plan = &self->plan;
    const floe_part *part = plan->part;
    const size_t count = part->end - part->first;
    plan->marked = part->wanted;
    plan->settled = (uint32_t)(count - FLOE_MIN((size_t)part->wanted + part->taken, count));
    for (unsigned byte = 0; byte < FLOE_NODE_BYTES; byte++)
        plan->facts[byte] = facts_of(plan->graph, byte);
    plan->labels = (uint16_t *)floe_alloc(plan->context, plan->graph->count * sizeof *plan->labels,
                                          FLOE_ZEROED | FLOE_DENSE);
    if (plan->labels == NULL)
        return FLOE_NO_MEMORY;
    for (size_t i = 0; i < part->walls->count; i++)
        plan->labels[part->walls->items[i]] = FLOE_WALL;
    FLOE_TRY(
        floe_list_reserve(plan->context, &plan->flood, 3 * (size_t)plan->marked + FLOE_IN_TREE));
    FLOE_TRY(add_levels(self));
    /* A node comes to level 1 only once. Pages that are not used cost nothing. */
    return floe_list_reserve(plan->context, &self->levels[1],
                             count + 2 * (size_t)plan->graph->board->stride);
}

/* Every differing domino that is not taken is wanted again, and so are those to cross. */
static void mark_the_wanted(const search *self, floe_part *part) {
    uint8_t *const nodes = self->plan.graph->nodes;
    for (uint8_t *node = nodes + part->first, *end = nodes + part->end; node < end; node++) {
        const uint8_t byte = *node;
        const uint8_t start = (uint8_t)((byte & FLOE_NODE_START) << FLOE_NODE_START_TO_TARGET);
        const uint8_t differs = start != (byte & FLOE_NODE_TARGET) ? FLOE_NODE_WANTED : 0;
        *node = (uint8_t)(byte | (differs & ~(byte + byte)));
    }
    for (size_t i = 0; i < self->ways.count; i++) {
        part->wanted += nodes[self->ways.items[i]] < FLOE_NODE_WANTED;
        nodes[self->ways.items[i]] |= FLOE_NODE_WANTED;
    }
}

floe_status floe_plan_crossings(floe_context *context, const floe_graph *graph, floe_part *part,
                                floe_list *entries) {
    search self = {.plan = {.context = context, .graph = graph, .part = part},
                   .highest = 1,
                   .entries = entries};
    floe_planner *plan = &self.plan;
    floe_status status = prepare(&self);
    if (status == FLOE_OK)
        status = grow_tree(&self);
    mark_the_wanted(&self, part);
    part->field *= self.found_field ? 2 : 1;
    for (uint32_t level = 0; level < self.level_count; level++)
        floe_free(context, self.levels[level].items);
    floe_free(context, self.levels);
    floe_free(context, self.ways.items);
    floe_free(context, plan->flood.items);
    floe_free(context, plan->labels);
    return status;
}
