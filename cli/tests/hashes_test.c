/* gen/hashes.txt pins the generators' bytes. A line of it may be added, but never changed. */
#include "core/tests/helpers.h"
#include "gen/family.h"
#include "support/files.h"
#include "support/testing.h"

#include <string.h>

TestSuite(hashes, .init = test_enter_folder, .fini = test_leave_folder);

Test(hashes, every_recipe_gives_the_pinned_bytes, .timeout = 600, RELEASE_ONLY) {
    test_expect(0, "recipes give their pinned bytes", "\"$SOURCE/scripts/check-hashes.sh\" floe");
}

Test(hashes, every_family_is_pinned_at_the_contests_size, .timeout = 600) {
    floe_context context;
    floe_context_init(&context);
    floe_buffer table = {0};
    ASSERT_OK(&context,
              floe_read_file(&context, FLOE_SOURCE_DIR "/gen/hashes.txt", SIZE_MAX, &table));
    for (size_t p = 0; floe_puzzle_at(p) != NULL; p++) {
        for (size_t i = 0; floe_family_at(floe_puzzle_at(p), i) != NULL; i++) {
            const floe_recipe recipe = floe_recipe_max(floe_family_at(floe_puzzle_at(p), i), 1);
            const floe_recipe_text command = floe_recipe_command(&recipe);
            cr_assert_not_null(strstr(table.bytes, command.text + strlen("floe gen")), "%s",
                               command.text);
        }
    }
    floe_buffer_free(&table);
}
