#include "penguins/maze.h"

floe_status floe_penguins_solve(floe_context *context, const floe_instance *instance,
                                floe_answer *answer) {
    return floe_penguins_solve_textbook(context, instance, answer);
}

floe_status floe_penguins_describe(floe_context *context, const floe_instance *instance,
                                   floe_facts *facts) {
    (void)context, (void)instance, (void)facts;
    return FLOE_OK;
}
