#include "gen/penguins/hunt/measure.h"

#include "core/penguins/searched.h"

floe_status floe_measure_keys(floe_context *context, const floe_maze *maze, const floe_stop *stop,
                              int64_t *figure) {
    floe_answer answer;
    FLOE_TRY(floe_maze_solve(context, maze, stop, &answer));
    *figure = answer.length;
    floe_answer_free(context, &answer);
    return FLOE_OK;
}

floe_status floe_measure_searched(floe_context *context, const floe_maze *maze,
                                  const floe_stop *stop, int64_t *figure) {
    floe_searched searched;
    FLOE_TRY(floe_maze_search_plainly(context, maze, stop, &searched));
    *figure = searched.states;
    return FLOE_OK;
}
