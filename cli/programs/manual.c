/* floe-manual man|bash|markdown prints the man page, the bash completion or the command reference.
 * All come from the commands' own tables, so none can fall behind. */
#include "bench/results/version.h"
#include "cli/command.h"
#include "gen/family.h"

#include <string.h>

static void print_lines(const char *before, const char *name, const char *text, const char *after,
                        bool roff) {
    while (*text != '\0') {
        printf("%s%s%s", before, name, name[0] != '\0' ? " " : "");
        for (; *text != '\0' && *text != '\n'; text++) {
            const char *escape = *text == '-'    ? "\\-"
                                 : *text == '\\' ? "\\e"
                                 : *text == '\'' ? "\\(aq"
                                                 : NULL;
            if (roff && escape != NULL)
                fputs(escape, stdout);
            else
                putchar(*text);
        }
        fputs(after, stdout);
        text += *text == '\n';
    }
}

/* Prints each puzzle's name between `before` and `after`, with `between` in the gaps. */
static void print_puzzles(const char *before, const char *after, const char *between) {
    for (size_t i = 0; floe_puzzle_at(i) != NULL; i++)
        printf("%s%s%s%s", i > 0 ? between : "", before, floe_puzzle_at(i)->name, after);
}

static void print_man_page(void) {
    printf(
        ".TH FLOE 1 \"\" \"floe %s\"\n.SH NAME\nfloe \\- compare, gate, track and stress programs\n"
        ".SH SYNOPSIS\n.B floe\n.I COMMAND\n.RI [ ARGUMENTS ]\n.SH DESCRIPTION\n",
        FLOE_VERSION);
    for (const cli_term *term = CLI_TERMS; term->word != NULL; term++)
        print_lines("", term->word, term->meaning, "\n", true);
    puts("A FILE that is left out, or is \\-, is stdin or stdout.");
    print_puzzles(".B floe\\-", "\n", "and\n");
    puts("read a puzzle on stdin and print the tuned solver's answer.\n.SH COMMANDS");
    const cli_command *command = NULL;
    for (size_t i = 0; (command = cli_command_at(i)) != NULL; i++) {
        printf(".SS %s\n", command->name);
        print_lines("\\fBfloe ", command->name, command->usage, "\\fR\n.br\n", true);
        print_lines("\\&", "", command->description, "\n", true);
        for (const cli_option *option = command->options; option && option->name; option++) {
            print_lines(".TP\n\\fB\\-\\-", "", option->name, "\\fR ", true);
            printf("%s\n", option->value != NULL ? option->value : "");
            print_lines("\\&", "", option->help, "\n", true);
        }
        puts(".PP\nExample:\n.RS\n.nf");
        print_lines("\\&", "", command->example, "\n", true);
        puts(".fi\n.RE");
    }
    puts(".SH EXIT STATUS\n0 fine; 1 a finding; 2 bad usage or unreadable input; 3 floe or a tool "
         "failed.\n"
         ".SH ENVIRONMENT\nFLOE_ISA=portable turns vector code off. FLOE_MACHINE names the machine "
         "in run files.\n"
         "FLOE_PROGRESS=lines prints progress without a terminal. NO_COLOR, TMPDIR, CC and CXX are "
         "honoured.");
}

static void print_cases_of(const cli_command *command) {
    for (const cli_option *option = command->options; option && option->name; option++) {
        const bool choice =
            option->value != NULL && option->value[0] >= 'a' && strchr(option->value, '|');
        if (choice)
            printf("    %s:--%s) words='%s'; words=${words//|/ } ;;\n", command->name, option->name,
                   option->value);
    }
    printf("    %s:*)\n        flags='--help", command->name);
    for (const cli_option *option = command->options; option && option->name; option++)
        printf(" --%s", option->name);
    puts("'");
    char first[32];
    snprintf(first, sizeof first, "%.*s", (int)strcspn(command->usage, " \n"), command->usage);
    if (strcmp(first, "PUZZLE") == 0) {
        fputs("        ((COMP_CWORD == 2)) && words='", stdout);
        print_puzzles("", "", " ");
        puts(strstr(command->usage, "\ntiling") ? " tiling'" : "'");
    } else if (strstr(first, "KIND") != NULL) {
        fputs("        ((COMP_CWORD == 2)) && words='", stdout);
        print_puzzles("", "", " ");
        puts(" any gbench'");
    } else if (floe_puzzle_named(first) != NULL) {
        printf("        ((COMP_CWORD == 2)) && words=%s\n", first);
    }
    puts("        ;;");
}

static void print_completion(void) {
    fputs("# shellcheck shell=bash\n_floe() {\n    local word=${COMP_WORDS[COMP_CWORD]} words='' "
          "flags='--help --version'\n"
          "    ((COMP_CWORD == 1)) && words='",
          stdout);
    for (size_t i = 0; cli_command_at(i) != NULL; i++)
        printf("%s ", cli_command_at(i)->name);
    puts("'\n    ((COMP_CWORD > 1)) && case ${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD - 1]} in");
    for (size_t p = 0; floe_puzzle_at(p) != NULL; p++) {
        printf("    gen:%s) words='", floe_puzzle_at(p)->name);
        for (size_t i = 0; floe_family_at(floe_puzzle_at(p), i) != NULL; i++)
            printf("%s ", floe_family_at(floe_puzzle_at(p), i)->name);
        puts("' ;;");
    }
    fputs("    solve:--solver) words=$(printf '%s\\n'", stdout);
    for (size_t p = 0; floe_puzzle_at(p) != NULL; p++)
        for (const floe_engine *row = floe_puzzle_at(p)->solvers; row->name != NULL; row++)
            printf(" %s", row->name);
    puts(" | sort -u) ;;");
    for (size_t i = 0; cli_command_at(i) != NULL; i++)
        print_cases_of(cli_command_at(i));
    puts("    esac\n    [[ $word == -* ]] && words=$flags\n    mapfile -t COMPREPLY < <(compgen -W "
         "\"$words\" -- \"$word\")\n"
         "    return 0\n}\ncomplete -o default -F _floe floe");
}

/* How many of the first `end` commands have this very option. */
static size_t count_uses(const cli_option *wanted, size_t end) {
    size_t uses = 0;
    for (size_t i = 0; i < end && cli_command_at(i) != NULL; i++)
        for (const cli_option *option = cli_command_at(i)->options; option && option->name;
             option++)
            uses +=
                strcmp(option->name, wanted->name) == 0 && strcmp(option->help, wanted->help) == 0;
    return uses;
}

static bool is_shared(const cli_option *option) {
    return count_uses(option, SIZE_MAX) > 2;
}

static void print_option(const cli_option *option) {
    fputs("- `", stdout);
    if (option->letter != 0)
        printf("-%c, ", option->letter);
    printf("--%s%s%s`: %s\n", option->name, option->value != NULL ? " " : "",
           option->value != NULL ? option->value : "", option->help);
}

static void print_command(const cli_command *command) {
    printf("\n## floe %s\n\n```text\n", command->name);
    print_lines("floe ", command->name, command->usage, "\n", false);
    printf("```\n\n%s\n\n", command->description);
    for (const cli_option *option = command->options; option && option->name; option++)
        if (!is_shared(option))
            print_option(option);
    printf("%s```sh\n%s\n```\n", command->options != NULL ? "\n" : "", command->example);
}

static void print_reference(void) {
    puts("# Commands\n\n<!-- Written by `floe-manual markdown`; a test keeps it up to date. -->\n\n"
         "`floe COMMAND --help` prints the same, with the shared options that the command takes. A "
         "`FILE`\n"
         "that is left out, or is `-`, is stdin or stdout. [Formats](formats.md) has the exit "
         "codes and the\n"
         "environment.\n");
    for (const cli_term *term = CLI_TERMS; term->word != NULL; term++)
        printf("- `%s` %s\n", term->word, term->meaning);
    puts("\n## Shared options\n");
    for (size_t i = 0; cli_command_at(i) != NULL; i++)
        for (const cli_option *option = cli_command_at(i)->options; option && option->name;
             option++)
            if (is_shared(option) && count_uses(option, i) == 0)
                print_option(option);
    for (size_t i = 0; cli_command_at(i) != NULL; i++)
        print_command(cli_command_at(i));
}

int main(int argc, char **argv) {
    const char *form = argc == 2 ? argv[1] : "";
    if (strcmp(form, "man") == 0)
        print_man_page();
    else if (strcmp(form, "bash") == 0)
        print_completion();
    else if (strcmp(form, "markdown") == 0)
        print_reference();
    else
        return fputs("usage: floe-manual man|bash|markdown\n", stderr) < 0 ? EXIT_FAILED
                                                                           : EXIT_BAD_USAGE;
    return fflush(stdout) == 0 ? EXIT_FINE : EXIT_FAILED;
}
