#include "support/testing.h"

#include "core/tests/helpers.h"
#include "support/files.h"
#include "support/output.h"

#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = "/tmp/floe-test-XXXXXX";
static char line[8192]; /* the last that was run */
static floe_buffer captured[2];

floe_buffer test_answer(floe_context *context, const floe_instance *instance, floe_solver solver) {
    floe_buffer text = {0};
    test_solve(context, instance, solver, floe_buffer_sink(&text));
    return text;
}

static void set_variable(const char *name, char *value) {
    setenv(name, value, 1);
    free(value);
}

void test_enter_folder(void) {
    cr_assert(mkdtemp(folder) != NULL && chdir(folder) == 0);
    cr_assert(mkdir("tmp", 0700) == 0 && mkdir("work", 0700) == 0 && chdir("work") == 0);
    set_variable("TMPDIR", floe_format("%s/tmp", folder));
    set_variable("XDG_CACHE_HOME", floe_format("%s/cache", folder));
    set_variable("PATH", floe_format("%s:%s", FLOE_BIN_DIR, getenv("PATH")));
    setenv("SOURCE", FLOE_SOURCE_DIR, 1);
    /* Criterion's mark on its workers would mislead any program built on the same sandbox. */
    unsetenv("BXFI_MAP");
}

void test_leave_folder(void) {
    floe_buffer_free(&captured[0]);
    floe_buffer_free(&captured[1]);
    floe_remove_tree(folder);
}

void test_write(const char *path, const char *text) {
    floe_context context;
    floe_context_init(&context);
    ASSERT_OK(&context, floe_write_file(&context, path, (floe_span){text, strlen(text)}));
}

FLOE_PRINTF(1, 0) static test_result run_line(const char *format, va_list arguments) {
    cr_assert_lt((size_t)vsnprintf(line, sizeof line, format, arguments), sizeof line);
    char *paths[2] = {floe_format("%s/stdout", folder), floe_format("%s/stderr", folder)};
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        for (int i = 0; i < 2; i++)
            dup2(open(paths[i], O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO + i);
        signal(SIGPIPE, SIG_DFL);
        execlp("bash", "bash", "-o", "pipefail", "-c", line, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    cr_assert(child > 0 && waitpid(child, &status, 0) == child);
    floe_context context;
    floe_context_init(&context);
    for (int i = 0; i < 2; i++) {
        captured[i].length = 0;
        ASSERT_OK(&context, floe_read_file(&context, paths[i], SIZE_MAX, &captured[i]));
        free(paths[i]);
    }
    const test_result result = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                                floe_buffer_text(&captured[0]), floe_buffer_text(&captured[1])};
    cr_assert(strstr(result.err, "Sanitizer") == NULL &&
                  strstr(result.err, "runtime error") == NULL,
              "%s\n%s", line, result.err);
    return result;
}

test_result test_shell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const test_result result = run_line(format, arguments);
    va_end(arguments);
    return result;
}

test_result test_expect(int code, const char *words, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const test_result result = run_line(format, arguments);
    va_end(arguments);
    cr_assert(result.code == code &&
                  (test_has_words(result.out, words) || test_has_words(result.err, words)),
              "%s\nexpected exit %d and \"%s\", got exit %d:\n%.3000s%.3000s", line, code, words,
              result.code, result.out, result.err);
    return result;
}

test_result test_expect_output(const char *output, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const test_result result = run_line(format, arguments);
    va_end(arguments);
    cr_assert(result.code == 0 && strcmp(result.out, output) == 0,
              "%s\nexpected exit 0 and exactly \"%s\", got exit %d:\n%.3000s%.3000s", line, output,
              result.code, result.out, result.err);
    return result;
}

const char *test_browse(const char *path) {
    return test_expect(0, "</html>",
                       "HOME=$TMPDIR timeout 120 chromium --headless --disable-gpu --disable-quic "
                       "--no-first-run --disable-background-networking --disable-component-update "
                       "--disable-sync %s --allow-file-access-from-files "
                       "--user-data-dir=\"$TMPDIR/profile\" --dump-dom \"file://$PWD/%s\"",
                       geteuid() == 0 ? "--no-sandbox" : "", path)
        .out;
}
