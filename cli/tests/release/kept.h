/* Comparing what a release wrote with what floe writes today, which may have more but not less. */
#ifndef FLOE_CLI_TESTS_RELEASE_KEPT_H
#define FLOE_CLI_TESTS_RELEASE_KEPT_H

typedef enum test_kept { TEST_KEPT_FIELDS, TEST_KEPT_VALUES } test_kept;

/* Enters a test folder, with the release's files in $RELEASE. */
void test_enter_release(const char *version);

/* Each takes two lines of bash that print the release's text and today's. */

/* Every field is still there with its type, and with TEST_KEPT_VALUES with its value and in its
 * array's order. */
void test_json_is_kept(test_kept kept, const char *released, const char *today);
/* Every row is still there, and any new column comes after the release's. */
void test_csv_is_kept(const char *released, const char *today);

/* Calls back with each line that a line of bash prints. There must be one at least. */
void test_each_line(const char *command, void (*visit)(const char *line));

/* These hold floe to the release's flags.txt, exit-codes.txt and installed.txt. */
void test_flags_are_kept(void);
void test_exit_codes_are_kept(void);
void test_paths_are_kept(void);
/* Every value of the run file comes back from a history that it is recorded in. */
void test_run_opens_whole(const char *path);

#endif
