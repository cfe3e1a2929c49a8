/* `floe gate` as a user runs it. No assertion here depends on a time: the threshold is too wide
 * for any to matter, and the regressions are in answers, moves and memory. */
#include "support/testing.h"

#define BRIEFLY "--threshold 10000 --seconds 0.01"

static void set_up(void) {
    test_enter_folder();
    test_write("in", "1 3\no<>\n<>o\n");
}

TestSuite(gate, .init = set_up, .fini = test_leave_folder);

static void expect_gate(int code, const char *words, const char *programs) {
    test_expect(code, words, "floe gate dominoes %s --input in --time-limit 30 " BRIEFLY, programs);
}

Test(gate, a_wrong_wordier_or_fatter_program_fails_it, .timeout = 600) {
    expect_gate(0, "pass", "'echo RLR' 'echo R'");
    expect_gate(1, "more moves", "'echo R' 'echo RLR'");
    expect_gate(1, "wrong-answer", "'echo R' 'echo L'");
    expect_gate(1, "more memory", "'echo R' '" FLOE_BIN_DIR "/../tests/misbehave take-64'");
}

Test(gate, mending_a_wrong_program_is_unsure_and_passes_unless_strict, .timeout = 600) {
    expect_gate(0, "unsure, OLD fails", "'echo L' 'echo R'");
    expect_gate(1, "unsure, OLD fails", "'echo L' 'echo R' --strict");
}

Test(gate, the_last_line_and_the_comment_say_what_was_shown, .timeout = 600) {
    static const struct {
        const char *programs;
        const char *line;
        const char *mark;
    } GATES[] = {
        {"true true", "pass: no slower than +10000% in 1 comparison", "\xe2\x9c\x85"},
        {"false true", "unsure: nothing was compared; OLD fails in 1 of 1", "\xe2\x9d\x94"},
        {"false true --strict", "FAIL under --strict: nothing was compared", "\xe2\x9d\x8c"},
        {"false false", "FAIL: both sides fail in 1 of 1", "\xe2\x9d\x8c"},
    };
    for (size_t i = 0; i < FLOE_COUNT(GATES); i++) {
        test_expect(GATES[i].line[0] == 'F', GATES[i].line,
                    "floe gate any %s " BRIEFLY " --json run.json | tail -1", GATES[i].programs);
        test_expect(0, GATES[i].mark, "floe report run.json --format md | sed -n 1p");
    }
    test_write(
        "run.json",
        "{\"format\": 1, \"results\": [], \"gate\": {\"passed\": true, \"comparisons\": "
        "[{\"case\": \"a\", "
        "\"verdict\": \"unsure\", \"ratio\": 1.01, \"ratio_low\": 0.9, \"ratio_high\": 1.0712}]}}");
    test_expect(0, "\xe2\x9d\x94 unsure: up to +7.2% could not be ruled out in 1 of 1",
                "floe report run.json --format md");
}

Test(gate, its_run_file_has_both_programs_in_pairs, .timeout = 600) {
    expect_gate(0, "pass", "@tuned @tuned --json run.json");
    test_expect(0, "2\n", "grep -c '\"@tuned.*time_ns\": .[0-9]' run.json");
}

Test(gate, the_baseline_fails_on_one_more_move_and_notes_one_fewer, .timeout = 600) {
    static const char GATE[] = "floe gate --quick --filter 'bricks|random' --baseline";
    test_write(
        "base",
        "{\"format\": 1, \"results\": [{\"case\": \"dominoes/bricks/499x499/1\", \"program\": "
        "\"@tuned\", \"level\": \"kernel\", \"verdict\": \"ok\", \"moves\": 186005}]}");
    test_expect(0, "in 1 comparison ", "%s base", GATE);
    test_expect(1, "more moves", "sed s/186005/186004/ base > less; %s less", GATE);
    test_expect(0, "fewer moves", "sed s/186005/186006/ base > more; %s more", GATE);
    test_expect(1, "missing", "sed s/499x499/7x7/ base > gone; floe gate --baseline gone");
    test_expect(2, "nothing to compare", "sed s/moves/other/ base > none; %s none", GATE);
    test_expect(0, "lacks are not compared", "floe gate --quick --baseline base");
    test_expect(2, "nothing to compare", "floe gate --quick --baseline gone");
    test_expect(2, "nothing to compare", "floe gate --baseline base");
#ifndef FLOE_SANITIZED
    test_expect(2, "cannot be updated in part", "%s gone --update", GATE);
    test_expect(0, "pass", "rm base; %s base --update && %s base", GATE, GATE);
    test_expect(
        0, "wrote 2 results to part, and kept ",
        "sed s/186005/186004/ base > part; ! cmp -s base part && "
        "floe gate --quick --filter bricks --baseline part --update && grep -q 186005 part");
    test_expect(0, "",
                "diff <(grep -o '\"case\".*\"level' base) <(grep -o '\"case\".*\"level' part)");
    test_expect(1, "instructions",
                "sed -E 's/(\"instructions\": [0-9]+)[0-9]/\\1/' base > less; %s less", GATE);
    test_expect(0, "not compared", "sed -i 's/\"compiler\": \"/&other /' less; %s less", GATE);
    test_expect(1, "more memory",
                "sed -E 's/(\"heap_bytes\": [0-9]+)[0-9]/\\1/' base > less; %s less", GATE);
#endif
}
