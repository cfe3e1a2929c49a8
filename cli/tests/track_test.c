/* `floe track` on a made-up Google Benchmark, whose time is the commit's cost times the machine's
 * load. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TRACK "floe track gbench --run 'sh bench.sh' --seconds 0.01 --store ../store "
#define HISTORY "floe history --store ../store --check "
/* `costs N...` commits each, as a tag and a subject that number it. */
#define COSTS                                                                                      \
    "costs() { for cost; do echo $cost > cost; git add .; n=$(git tag | wc -l); git -c "           \
    "user.name=a -c user.email=a@b "                                                               \
    "commit -q --allow-empty -m \"Commit $n\"; git tag c$n; done; }; "

static void set_up(void) {
    test_enter_folder();
    test_expect(0, "", "git init -q repo; echo 10 > load");
    char *load = realpath("load", NULL);
    setenv("LOAD", load, 1);
    free(load);
    cr_assert_eq(chdir("repo"), 0);
    test_write(
        "bench.sh",
        "time=$(($(cat cost) * $(cat \"$LOAD\")))\n"
        "for word; do case $word in\n"
        "--benchmark_out=*) echo '{\"benchmarks\": [{\"name\": \"sum\", \"real_time\": '$time', "
        "\"cpu_time\": '$time', \"items_per_second\": '$((1000000000 / time))'}]}' > "
        "\"${word#*=}\" ;;\n"
        "--benchmark_filter='^$') name= ;;\n"
        "--benchmark_list_tests=true) echo ${name-sum} ;;\n"
        "esac; done\n");
}

TestSuite(track, .init = set_up, .fini = test_leave_folder, .timeout = 600);

Test(track, the_load_cancels_from_day_to_day_and_a_step_has_its_commit) {
    test_expect(0, "", COSTS "costs 100 100 100 100 110 110");
    test_expect(0, "recorded 2 commits", TRACK "c0..c1 --include-old");
    test_expect(0, "1 benchmark is steady", "echo 30 > $LOAD; " TRACK "c0..c3; " HISTORY);
    test_expect(0, "slower 1.100", "echo 5 > $LOAD; " TRACK "c0..");
    const test_result result = test_expect(1, "1 regression stands", HISTORY);
    cr_expect(strstr(result.out, "+10.0%") != NULL && strstr(result.out, "Commit 4") != NULL, "%s",
              result.out);
    test_expect(1, "\"gated\": true", HISTORY "--json");
}

Test(track, a_slowdown_of_one_commit_is_listed_and_the_anchor_moves_past_a_large_one) {
    test_expect(0, "", COSTS "costs 100 100 300 100 100 100");
    test_expect(0, "recorded 6 commits", TRACK "c0.. --include-old");
    test_expect(0, "",
                HISTORY "| grep 'worse.*+200.0%%.*Commit 2' && " HISTORY
                        "| grep 'better.*Commit 3'");
    test_expect_output("3\n", "grep -ho '\"anchor\": \"[^\"]*' ../store/* | sort -u | wc -l");
}

Test(track, older_commits_join_the_same_anchor) {
    test_expect(0, "", COSTS "costs 100 100 100 100 100 100");
    test_expect(0, "1 benchmark is steady",
                TRACK "c2..; echo 25 > $LOAD; " TRACK "c0.. --include-old; " HISTORY);
}

Test(track, two_at_once_record_each_commit_once) {
    test_expect(0, "", COSTS "costs 100 100 100 100");
    test_expect_output("3\n", "(" TRACK "c0.. & " TRACK "c0..; wait) >&2; ls ../store | wc -l");
}
