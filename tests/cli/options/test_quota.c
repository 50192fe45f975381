#include <stdio.h>
#include <sys/stat.h>

#include "cli/options/quota.h"
#include "support/shell.h"

static unsigned limit_with(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
    return quota_limit(".", 8);
}

TEST(a_quota_is_rounded_up_to_whole_processors) {
    assert_int_equal(quota_limit(".", 8), 8);
    assert_int_equal(limit_with("cpu.max", "200000 100000\n"), 2);
    assert_int_equal(limit_with("cpu.max", "250000 100000\n"), 3);
    assert_int_equal(limit_with("cpu.max", "1000 100000\n"), 1);
    assert_int_equal(limit_with("cpu.max", "6400000 100000\n"), 8);
    assert_int_equal(limit_with("cpu.max", "max 100000\n"), 8);
    assert_int_equal(limit_with("cpu.max", "200000\n"), 8);
    assert_int_equal(limit_with("cpu.max", ""), 8);
}

TEST(the_older_groups_have_two_files) {
    assert_int_equal(mkdir("cpu", 0777), 0);
    assert_int_equal(limit_with("cpu/cpu.cfs_quota_us", "150000\n"), 8);
    assert_int_equal(limit_with("cpu/cpu.cfs_period_us", "50000\n"), 3);
    assert_int_equal(limit_with("cpu/cpu.cfs_quota_us", "-1\n"), 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_quota_is_rounded_up_to_whole_processors, shell_set_up,
                                        shell_tear_down),
        cmocka_unit_test_setup_teardown(the_older_groups_have_two_files, shell_set_up,
                                        shell_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
