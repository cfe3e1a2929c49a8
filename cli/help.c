#include "cli/help.h"

#include "bench/results/version.h"

#include <string.h>

void cli_print_overview(FILE *file) {
    fputs(
        "floe compares programs, gates and tracks their speed, and finds the inputs that break "
        "them.\n"
        "It serves any program, and has solvers and generators for two grid puzzles of its own.\n\n"
        "Usage: floe COMMAND [ARGUMENTS]\n",
        file);
    for (const cli_job *job = CLI_JOBS; job->title != NULL; job++) {
        fprintf(file, "\n%s:\n", job->title);
        for (const cli_command *const *command = job->commands; *command != NULL; command++)
            fprintf(file, "  %-9s %s\n", (*command)->name, (*command)->summary);
    }
    fputs("\n`floe COMMAND --help` explains one, and `floe --version` names this build.\n"
          "Exit codes: 0 fine; 1 a finding; 2 bad usage or input; 3 floe or a tool failed.\n\n"
          "Example:\n  floe gen dominoes uniform --size 5x7 | floe solve\n",
          file);
}

static void print_lines(const char *prefix, const char *name, const char *text) {
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        printf("%s%s %.*s\n", prefix, name, (int)length, text);
        text += length + (text[length] == '\n');
    }
}

void cli_print_help(const cli_command *command) {
    puts("Usage:");
    print_lines("  floe ", command->name, command->usage);
    printf("\n%s\n\n", command->description);
    bool has_terms = false;
    for (const cli_term *term = CLI_TERMS; term->word != NULL; term++)
        if (strstr(command->usage, term->word) != NULL)
            has_terms = printf("%s %s\n", term->word, term->meaning) > 0;
    printf("%sOptions:\n", has_terms ? "\n" : "");
    for (const cli_option *option = command->options; option && option->name; option++) {
        char letter[8] = "";
        char form[64];
        if (option->letter != 0)
            snprintf(letter, sizeof letter, "-%c, ", option->letter);
        snprintf(form, sizeof form, "%s--%s %s", letter, option->name,
                 option->value != NULL ? option->value : "");
        printf("  %-22s %s\n", form, option->help);
    }
    printf("  %-22s %s\n\nExample:\n", "-h, --help", "print this help");
    print_lines(" ", "", command->example);
}

void cli_print_version(const floe_context *context) {
    printf("floe %s (commit %s, %s, %s)\n", FLOE_VERSION,
           FLOE_COMMIT[0] != '\0' ? FLOE_COMMIT : "unknown", FLOE_COMPILER,
           floe_isa_name(context->isa));
}
