/* The default test set of a puzzle: inputs that are legal in the contest, with checked answers. */
#ifndef FLOE_GEN_PACK_CASES_H
#define FLOE_GEN_PACK_CASES_H

#include "gen/pack/solutions.h"
#include "gen/pack/task.h"

typedef struct floe_test_case {
    uint32_t subtask;   /* from 1; 0 for the sample */
    floe_recipe recipe; /* without a family if the case is the setter's */
    char *origin;       /* the setter's file; NULL for a generated case */
    bool inline_text;   /* its only file is the manifest, which therefore holds its text */
    char label[48];     /* for its file's name: "sample", its family, or "own-" and a name */
    /* It repeats for its subtask what the subtasks within that one test. A judge may leave it out
     * if it has no subtasks, or lets a subtask require others. */
    bool stand_in;
    floe_buffer input;
    floe_buffer answer;
} floe_test_case;

/* Case 0 is the sample. A case keeps its number from release to release, so later ones come last:
 * the cases are not in the order of their subtasks. */
typedef struct floe_test_set {
    const floe_puzzle *puzzle;
    const floe_task *task;
    uint64_t seed;
    uint32_t time_limit_ms;
    floe_statement_language language;
    floe_test_case *cases;
    size_t count;
    floe_solution *solutions; /* all but the problem's own accepted one */
    size_t solution_count;
} floe_test_set;

/* The recipes alone, with empty inputs and answers. */
floe_test_set floe_test_set_plan(const floe_puzzle *puzzle, uint64_t seed);
floe_test_case *floe_test_set_add_recipe(floe_test_set *set, uint32_t subtask,
                                         const floe_recipe *recipe);
/* Generates each case that has a recipe, then validates, solves and checks those that have no
 * answer yet. */
floe_status floe_test_set_fill(floe_context *context, floe_test_set *set);
static inline double floe_test_set_seconds(const floe_test_set *set) {
    return set->time_limit_ms / 1000.0;
}
static inline bool floe_has_contest_time(const floe_test_set *set) {
    return set->time_limit_ms == set->puzzle->time_limit_seconds * 1000;
}
void floe_test_set_free(floe_test_set *set);

#endif
