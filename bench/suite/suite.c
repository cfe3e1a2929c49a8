#include "bench/suite/suite.h"

#include "gen/penguins/hunt/records.h"

typedef struct suite_row {
    floe_role role;
    floe_kind kind;
    const char *name; /* of a family; NULL for a tiling */
    uint32_t side;
    uint32_t quick_side; /* 0 leaves the row out of the quick suite */
    uint64_t seed;
    const floe_span *record; /* a maze that no recipe gives */
} suite_row;

static const suite_row SUITE[] = {
    {FLOE_CONTENDER, FLOE_DOMINOES, "uniform", 1999, 499, .seed = 1},
    {FLOE_CONTENDER, FLOE_DOMINOES, "bricks", 1999, 499, .seed = 1},
    {FLOE_CONTENDER, FLOE_DOMINOES, "snake", 1999, 499, .seed = 1},
    {FLOE_CONTENDER, FLOE_DOMINOES, "sparse", 1999, 499, .seed = 1},
    {FLOE_CONTENDER, FLOE_DOMINOES, "speckled", 1999, 499, .seed = 1},
    {FLOE_CONTENDER, FLOE_DOMINOES, "wander", 1999, 499, .seed = 1},
    {FLOE_CONTENDER, FLOE_DOMINOES, "same", 1999, 499, .seed = 1},
    {FLOE_CONTENDER, FLOE_DOMINOES, "flips", 1999, 499, .seed = 1},
    {FLOE_CONTENDER, FLOE_DOMINOES, "spiral", 1999, 499, .seed = 1},
    {FLOE_CONTENDER, FLOE_DOMINOES, "deep", 1999, 499, .seed = 1},
    {FLOE_CONTENDER, FLOE_DOMINOES, "stirred", 1999, 499, .seed = 1},
    {FLOE_CONTENDER, FLOE_DOMINOES, "lattice", 1999, 499, .seed = 1},
    {FLOE_CONTENDER, FLOE_PENGUINS, "open", 20, 20, .seed = 1},
    {FLOE_CONTENDER, FLOE_PENGUINS, "random", 20, 20, .seed = 1},
    {FLOE_CONTENDER, FLOE_PENGUINS, "random", 20, 0, .seed = 2},
    {FLOE_CONTENDER, FLOE_PENGUINS, "random", 20, 0, .seed = 3},
    {FLOE_CONTENDER, FLOE_PENGUINS, "perfect", 20, 20, .seed = 1},
    {FLOE_CONTENDER, FLOE_PENGUINS, "serpentine", 20, 20, .seed = 1},
    {FLOE_CONTENDER, FLOE_PENGUINS, "adversarial", 20, 20, .seed = 1},
    {FLOE_CONTENDER, FLOE_PENGUINS, "adversarial", 20, 0, .seed = 2},
    {FLOE_CONTENDER, FLOE_PENGUINS, "record-steps", 20, 20, .record = &FLOE_RECORD_STEPS},
    {FLOE_CONTENDER, FLOE_PENGUINS, "record-states", 20, 20, .record = &FLOE_RECORD_STATES},
    {FLOE_SWEEP, FLOE_DOMINOES, "uniform", 199, 49, .seed = 2},
    {FLOE_SWEEP, FLOE_DOMINOES, "uniform", 633, 157, .seed = 2},
    {FLOE_SWEEP, FLOE_DOMINOES, "uniform", 1999, 499, .seed = 2},
    {FLOE_SWEEP, FLOE_DOMINOES, "uniform", 6325, 0, .seed = 2},
    {FLOE_SWEEP, FLOE_PENGUINS, "perfect", 16, 8, .seed = 2},
    {FLOE_SWEEP, FLOE_PENGUINS, "perfect", 32, 16, .seed = 2},
    {FLOE_SWEEP, FLOE_PENGUINS, "perfect", 64, 32, .seed = 2},
    {FLOE_SWEEP, FLOE_PENGUINS, "perfect", 128, 0, .seed = 2},
    {FLOE_GENERATOR, FLOE_DOMINOES, "uniform", 1999, 0, .seed = 3},
    {FLOE_GENERATOR, FLOE_DOMINOES, NULL, 2000, 500, .seed = 1},
};

bool floe_suite_entry_at(size_t index, bool quick, floe_suite_entry *entry) {
    const suite_row *row = SUITE;
    while (row < SUITE + FLOE_COUNT(SUITE) && ((quick && row->quick_side == 0) || index-- > 0))
        row++;
    if (row == SUITE + FLOE_COUNT(SUITE))
        return false;
    const floe_puzzle *puzzle = floe_puzzle_at(row->kind);
    const uint32_t side = quick ? row->quick_side : row->side;
    *entry = (floe_suite_entry){.role = row->role,
                                .puzzle = puzzle,
                                .recipe = {NULL, {side, side}, row->seed, FLOE_KNOB_UNSET}};
    if (row->record != NULL) {
        entry->text = *row->record;
        snprintf(entry->name, sizeof entry->name, "%s/%s", puzzle->name, row->name);
    } else {
        entry->recipe.family = row->name != NULL ? floe_family_named(puzzle, row->name) : NULL;
        snprintf(entry->name, sizeof entry->name, "%s", floe_recipe_name(&entry->recipe).text);
    }
    return true;
}

floe_status floe_suite_instance(floe_context *context, const floe_suite_entry *entry,
                                floe_instance **instance) {
    floe_span text = entry->text;
    if (text.bytes != NULL)
        return floe_read(context, NULL, floe_span_source(&text), instance);
    return floe_generate(context, &entry->recipe, instance);
}
