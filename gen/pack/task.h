/* A puzzle as a contest problem: all that a package says about it, whatever the judge. */
#ifndef FLOE_GEN_PACK_TASK_H
#define FLOE_GEN_PACK_TASK_H

#include "gen/family.h"

typedef struct floe_subtask {
    const char *limits; /* as the statement's mathematics; NULL if it adds none */
    uint32_t score;
    floe_size most;
    uint32_t least_cols;
} floe_subtask;

/* Cases of one family and size, with successive seeds. */
typedef struct floe_batch {
    uint32_t subtask; /* from 1; 0 for the sample */
    uint32_t count;
    const char *family;
    floe_size size;
    /* Unless 0, the first case's seed in every set. These cases alone kill each mutant that can
     * fail in their subtask, so a set's own seed cannot let one through. */
    uint64_t pinned;
    bool stand_in; /* as in floe_test_case */
} floe_batch;

typedef struct floe_model floe_model;

typedef struct floe_mistake {
    const char *name;
    const floe_span *source;
} floe_mistake;

typedef enum floe_statement_language {
    FLOE_ENGLISH,
    FLOE_CHINESE,
    FLOE_STATEMENT_LANGUAGES
} floe_statement_language;

typedef struct floe_wording {
    const char *title;
    const char *contest;
    const floe_span *statement;
} floe_wording;

/* Each list ends in a zeroed item. Each source compiles alone. */
typedef struct floe_task {
    floe_wording wordings[FLOE_STATEMENT_LANGUAGES];
    const floe_span *checker;
    const floe_span *validator;
    const floe_span *answer_validator;
    const floe_span *solution;
    const floe_subtask *subtasks;
    const floe_batch *batches; /* the sample first; new ones last, as names hold numbers */
    const floe_mistake *mistakes;
    const floe_model *model;
} floe_task;

uint32_t floe_subtask_count(const floe_task *task);
bool floe_is_pinned(const floe_task *task, const floe_recipe *recipe);
/* The first subtask that allows a size of the contest's, from 1. */
uint32_t floe_first_subtask_for(const floe_task *task, floe_size size);
/* Whether every input of the subtask `inner` is one of another, `outer`. Both count from 1. */
bool floe_subtask_is_within(const floe_task *task, uint32_t inner, uint32_t outer);

#endif
