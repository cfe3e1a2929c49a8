/* floe.json. The program is a script in a repository of two commits, the second one wordier. */
#include "support/testing.h"

#define GATE "floe gate --rev HEAD~.. --seconds 0.001 --time-limit 30"

static void set_up(void) {
    test_enter_folder();
    test_expect(
        0, "",
        "set -e; git init -q; git config user.name test; git config user.email t@example.org; "
        "mkdir cases sub; printf '1 3\\no<>\\n<>o\\n' > cases/a.in; "
        "echo 'echo R' > source; git add -A; git commit -qm short; "
        "echo 'echo RLR' > source; git commit -qam wordy");
    test_write("floe.json", "{\n  \"kind\": \"dominoes\",\n  \"build\": \"cp source built\",\n"
                            "  \"run\": \"sh built\",\n  \"input\": [\"cases\"],\n"
                            "  \"threshold\": 10000\n}\n");
}

TestSuite(settings, .init = set_up, .fini = test_leave_folder);

Test(settings, the_file_gives_the_flags_from_any_folder, .timeout = 600) {
    test_expect(1, "more moves", GATE);
    test_expect(1, "cases/a.in", "cd sub; " GATE);
    test_expect(1, "(threshold 10000% for time)", GATE " dominoes");
    test_expect(1, "more moves",
                "sed 's/$/\\r/' floe.json | iconv -t UTF-16 > f; mv f floe.json; " GATE);
}

Test(settings, the_command_line_wins, .timeout = 600) {
    test_expect(0, "threshold 20000%", GATE " --run 'echo R' --threshold 20000");
    test_expect(0, "dominoes/same/3x3/1", GATE " --run true --family same --size 3");
    test_expect(2, "is about dominoes, so it is not used", GATE " penguins");
}

Test(settings, a_fault_is_named_with_its_file_and_line, .timeout = 600) {
    static const char *const FAULTS[][2] = {
        {"s/threshold/treshold/", "floe.json:6: unknown key \"treshold\"; did you mean threshold?"},
        {"s/10000/\"2%\"/", "floe.json:6: --threshold takes a number"},
        {"s/\"input.*/\"family\": \"snak\",/", "floe.json:5: unknown family \"snak\""},
        {"s/dominoes/dominos/", "floe.json:2: unknown kind \"dominos\""},
        {"s/\"sh built\"/[\"sh\"]/", "floe.json:4: \"run\" takes text"},
        {"s/\"threshold.*/\"strict\": 1/", "floe.json:6: \"strict\" takes true or false"},
        {"s/10000/10000,/", "floe.json:7:1: not JSON"},
        {"1s/{/[{/; $s/}/}]/", "must be one JSON object"},
    };
    test_expect(0, "", "mv floe.json good");
    for (size_t i = 0; i < FLOE_COUNT(FAULTS); i++)
        test_expect(2, FAULTS[i][1], "sed '%s' good > floe.json; " GATE, FAULTS[i][0]);
}
