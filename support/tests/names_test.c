#include "support/json.h"
#include "support/names.h"

#include <criterion/criterion.h>
#include <stdlib.h>

Test(names, a_repeated_name_is_numbered_and_never_clashes, .timeout = 600) {
    static const char *const CLAIMS[][2] = {{"a", "a"},       {"a #3", "a #3"},    {"a", "a #2"},
                                            {"a", "a #4"},    {"a #2", "a #2 #2"}, {"a", "a #5"},
                                            {"\xff", "\xff"}, {"\xff", "\xff #2"}};
    json_t *taken = json_object();
    for (size_t i = 0; i < sizeof CLAIMS / sizeof *CLAIMS; i++) {
        char *name = floe_unique_name(taken, CLAIMS[i][0]);
        cr_expect_str_eq(name, CLAIMS[i][1]);
        free(name);
    }
    json_decref(taken);
}
