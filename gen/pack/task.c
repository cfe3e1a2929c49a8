#include "gen/pack/task.h"

#include <string.h>

uint32_t floe_subtask_count(const floe_task *task) {
    uint32_t count = 0;
    while (task->subtasks[count].score > 0)
        count++;
    return count;
}

bool floe_is_pinned(const floe_task *task, const floe_recipe *recipe) {
    for (const floe_batch *batch = task->batches; batch->count > 0 && recipe->family != NULL;
         batch++)
        if (batch->pinned > 0 && recipe->seed - batch->pinned < batch->count &&
            strcmp(batch->family, recipe->family->name) == 0 &&
            batch->size.rows == recipe->size.rows && batch->size.cols == recipe->size.cols)
            return true;
    return false;
}

uint32_t floe_first_subtask_for(const floe_task *task, floe_size size) {
    uint32_t id = 1;
    for (const floe_subtask *next = task->subtasks; next[1].score > 0; next++, id++)
        if (size.rows <= next->most.rows && size.cols <= next->most.cols &&
            size.cols >= next->least_cols)
            break;
    return id;
}

bool floe_subtask_is_within(const floe_task *task, uint32_t inner, uint32_t outer) {
    const floe_subtask *small = &task->subtasks[inner - 1];
    const floe_subtask *large = &task->subtasks[outer - 1];
    return inner != outer && small->most.rows <= large->most.rows &&
           small->most.cols <= large->most.cols && small->least_cols >= large->least_cols;
}
