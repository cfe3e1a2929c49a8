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

static void expect_abridged(const char *const *list, const char *first) {
    floe_words names = {0};
    floe_words_add_all(&names, list);
    char *shared = floe_shared_part(&names);
    char *abridged = floe_abridge(list[0], shared);
    cr_expect_str_eq(abridged, first);
    free(abridged);
    free(shared);
    floe_words_free(&names);
}

Test(names, long_ones_lose_the_words_that_they_share, .timeout = 600) {
    expect_abridged(FLOE_WORDS("/opt/work/project/tests/data/big/sorted.in",
                               "/opt/work/project/tests/data/big/sparse.in", "tiny"),
                    FLOE_ELLIPSIS "sorted.in");
    expect_abridged(FLOE_WORDS("BM_insert<std::map<std::string, long>>/1024",
                               "BM_find<std::map<std::string, long>>/1000"),
                    "BM_insert" FLOE_ELLIPSIS "1024");
    expect_abridged(FLOE_WORDS("dominoes/uniform/3x3/1", "dominoes/uniform/3x3/2"),
                    "dominoes/uniform/3x3/1");
    expect_abridged(FLOE_WORDS("/opt/work/project/tests/data/big/only.in",
                               "/opt/work/project/tests/data/big/only.in"),
                    "/opt/work/project/tests/data/big/only.in");
}
