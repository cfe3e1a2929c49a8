#include "penguins/families.h"

floe_status floe_build_adversarial(floe_context *context, const floe_recipe *recipe,
                                   floe_random *random, floe_instance *instance) {
    return floe_build_serpentine(context, recipe, random, instance);
}
