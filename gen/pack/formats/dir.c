/* A plain folder with NAME.in beside NAME.out, as online-judge-tools reads it. `oj` must be
 * given the cases by name, because it refuses a folder that holds anything else. */
#include "gen/pack/formats/format.h"

static void lay_out(const floe_test_set *set, floe_package *package) {
    for (size_t i = 0; i < set->count; i++) {
        const floe_test_case *test = &set->cases[i];
        floe_package_add_case(package, test, ".out", "%02zu-%s", i, test->label);
    }
    floe_buffer_put(floe_package_add(package, "checker.cpp"), set->task->checker->bytes);
    floe_buffer_put(floe_package_add(package, "validator.cpp"), set->task->validator->bytes);
    floe_add_statement_and_solutions(set, "wrong/", package);
}

const floe_pack_format FLOE_DIR_FORMAT = {
    .name = "dir",
    .lay_out = lay_out,
    .advice = "In the folder, compile checker.cpp and run "
              "`oj test -c PROGRAM --judge-command ./checker -d . *.in *.out`.",
};
