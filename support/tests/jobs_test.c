#include "support/jobs.h"
#include "support/testing.h"

#include <math.h>

TestSuite(jobs, .init = test_enter_folder, .fini = test_leave_folder, .timeout = 600);

Test(jobs, the_least_quota_of_a_group_and_those_above_it_counts) {
    test_expect(0, "", "mkdir -p a/b/c && echo 'max 100000' > a/b/c/cpu.max");
    cr_expect(isinf(floe_cpu_quota("0::/a/b/c\n", ".")));
    test_expect(0, "", "echo '400000 100000' > a/b/cpu.max && echo '75000 50000' > a/cpu.max");
    cr_expect_eq(floe_cpu_quota("0::/a/b/c\n", "."), 1.5);
}

Test(jobs, a_container_of_the_first_version_has_its_quota_at_the_root) {
    test_expect(0, "",
                "mkdir cpu,cpuacct && cd cpu,cpuacct && echo 200000 > cpu.cfs_quota_us && "
                "echo 100000 > cpu.cfs_period_us");
    cr_expect_eq(floe_cpu_quota("5:memory:/docker/1\n4:cpu,cpuacct:/docker/1\n", "."), 2);
}
