/* What the tests of several folders share. Each call fails the test if it cannot do its part. */
#ifndef FLOE_SUPPORT_TESTING_H
#define FLOE_SUPPORT_TESTING_H

#include "core/instance.h"
#include "core/tests/helpers.h"
#include "support/buffer.h"

/* The answer in the contest's format. The caller frees it. */
floe_buffer test_answer(floe_context *context, const floe_instance *instance, floe_solver solver);

/* As a suite's .init and .fini: work in an empty folder that is also TMPDIR's parent, with the
 * built programs on PATH and the repository in $SOURCE. */
void test_enter_folder(void);
void test_leave_folder(void);
void test_write(const char *path, const char *text);

typedef struct test_result {
    int code; /* the exit code, or 128 + the signal */
    const char *out;
    const char *err;
} test_result;

/* Runs a line of bash with pipefail, so a pipeline fails when any of its commands does. The
 * result's text lasts until the next call. */
test_result test_shell(const char *format, ...) FLOE_PRINTF(1, 2);
/* Runs a line of bash, and asserts its exit code and that stdout or stderr has the words, as
 * test_has_words finds them. */
test_result test_expect(int code, const char *words, const char *format, ...) FLOE_PRINTF(3, 4);
/* Runs a line of bash, and asserts that it exits 0 and that stdout is exactly the output. */
test_result test_expect_output(const char *output, const char *format, ...) FLOE_PRINTF(2, 3);
/* Loads a file of this folder in headless Chromium, and returns the page after its scripts have
 * run. The text lasts until the next call. */
const char *test_browse(const char *path);

#endif
