/* Finds the command, runs it, and turns its status into a message and an exit code. */
#include "cli/help.h"
#include "cli/options.h"
#include "cli/outputs.h"
#include "support/interrupt.h"
#include "support/notes.h"
#include "support/progress.h"
#include "support/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void exit_without_memory(void) {
    static const char MESSAGE[] = "floe: out of memory\n";
    (void)!write(STDERR_FILENO, MESSAGE, sizeof MESSAGE - 1);
    floe_workspace_remove();
    _exit(EXIT_FAILED);
}

static void print_note(const char *text) {
    floe_progress_clear();
    fprintf(stderr, "floe: note: %s\n", text);
}

static void *allocate_for_json(size_t size) {
    return floe_must_resize(NULL, size);
}

static floe_status find_command(cli_call *call, const char *name) {
    floe_words known = {0};
    for (size_t i = 0; cli_command_at(i) != NULL; i++) {
        floe_words_add(&known, cli_command_at(i)->name);
        if (strcmp(cli_command_at(i)->name, name) == 0)
            call->command = cli_command_at(i);
    }
    if (call->command == NULL)
        cli_unknown(call, "command", name, floe_words_list(&known));
    floe_words_free(&known);
    return call->command != NULL ? FLOE_OK : FLOE_BAD_INPUT;
}

static floe_status dispatch(cli_call *call, int argc, char **argv) {
    bool wants_help = strcmp(argv[1], "help") == 0 || strcmp(argv[1], "--help") == 0 ||
                      strcmp(argv[1], "-h") == 0;
    if (strcmp(argv[1], "--version") == 0) {
        cli_print_version(call->context);
        return FLOE_OK;
    }
    if (wants_help && argc == 2) {
        cli_print_overview(stdout);
        return FLOE_OK;
    }
    FLOE_TRY(find_command(call, argv[wants_help ? 2 : 1]));
    if (!wants_help)
        FLOE_TRY(cli_parse(call, argc - 1, argv + 1, &wants_help));
    if (wants_help) {
        cli_print_help(call->command);
        return FLOE_OK;
    }
    FLOE_TRY(cli_reserve_outputs(call));
    /* Judges read the start of a checker's stderr, so its notes wait for its ruling. */
    const bool is_checker = call->command->fail != NULL;
    if (!is_checker)
        floe_on_note(print_note);
    FLOE_TRY(call->command->run(call));
    if (is_checker)
        floe_on_note(print_note);
    return FLOE_OK;
}

static int report_failure(const cli_call *call, floe_status status) {
    if (call->command != NULL && call->command->fail != NULL)
        return call->command->fail(call->context->error.cause);
    fprintf(stderr, "floe: %s\n", call->context->error.cause);
    return status == FLOE_BAD_INPUT || status == FLOE_READ_FAILED ? EXIT_BAD_USAGE : EXIT_FAILED;
}

/* A closed stream's number would go to the next file that is opened. Opened the wrong way round,
 * the stand-in still fails every use. */
static void hold_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            (void)!open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        cli_print_overview(stderr);
        return EXIT_BAD_USAGE;
    }
    hold_closed_streams();
    floe_watch_pipes();
    floe_on_no_memory(exit_without_memory);
    json_set_alloc_funcs(allocate_for_json, free);
    /* A file past the size limit is a failed write like any other; and children must be waited for.
     */
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    floe_context context;
    floe_context_init(&context);
    cli_call call = {.context = &context};
    floe_status status = dispatch(&call, argc, argv);
    floe_progress_clear();
    floe_workspace_remove();
    free(call.given);
    free(call.arguments);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == FLOE_OK && !floe_reader_left(stdout))
        status =
            FLOE_FAIL(&context, FLOE_WRITE_FAILED, "<stdout>: cannot write: %s", strerror(errno));
    if (status == FLOE_INTERRUPTED) {
        /* Dying by the signal tells a calling shell to stop too. */
        signal(floe_interrupt_signal(), SIG_DFL);
        raise(floe_interrupt_signal());
    }
    if (status == FLOE_OK && call.command != NULL && call.command->is_filter)
        floe_die_of_broken_pipe();
    return status == FLOE_OK ? call.exit_code : report_failure(&call, status);
}
