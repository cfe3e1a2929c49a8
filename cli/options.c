#include "cli/options.h"

#include "support/files.h"
#include "support/notes.h"
#include "support/paths.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MOST_OPTIONS = 64, FIRST_CODE = 256, LONGEST_WORD = 96 };

void cli_point_to_help(cli_call *call) {
    floe_message *error = &call->context->error;
    floe_say(error, 0, 0, "%s (see `floe %s%s--help`)", error->cause,
             call->command != NULL ? call->command->name : "", call->command != NULL ? " " : "");
}

/* Edits from one word to the other, where swapping two neighbours is one. */
static size_t edit_distance(const char *a, const char *b) {
    const size_t rows = strnlen(a, LONGEST_WORD);
    const size_t cols = strnlen(b, LONGEST_WORD);
    size_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= cols; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = FLOE_MIN(edits[i - 1][j], edits[i][j - 1]) + 1;
                best = FLOE_MIN(best, edits[i - 1][j - 1] + ((a[i - 1] | 32) != (b[j - 1] | 32)));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = FLOE_MIN(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    }
    return edits[rows][cols];
}

floe_status cli_unknown(cli_call *call, const char *kind, const char *word,
                        const char *const *known) {
    floe_buffer hint = {0};
    const char *nearest = NULL;
    size_t least = strlen(word) / 4 + 2;
    for (size_t i = 0; known[i] != NULL; i++) {
        const size_t distance = edit_distance(word, known[i]);
        nearest = distance < least ? known[i] : nearest;
        least = FLOE_MIN(least, distance);
    }
    if (nearest != NULL)
        floe_buffer_printf(&hint, "; did you mean %s? Known:", nearest);
    else
        floe_buffer_put(&hint, "; known:");
    for (size_t i = 0; known[i] != NULL; i++)
        floe_buffer_printf(&hint, " %s", known[i]);
    const floe_status status = CLI_MISUSE(call, "unknown %s \"%s\"%s", kind, word, hint.bytes);
    floe_buffer_free(&hint);
    return status;
}

static floe_status refuse_option(cli_call *call, int code, const char *word) {
    if (code == ':')
        return CLI_MISUSE(call, "%s needs a value", word);
    if (optopt >= FIRST_CODE)
        return CLI_MISUSE(call, "%.*s takes no value", (int)strcspn(word, "="), word);
    floe_words known = {0};
    for (const cli_option *option = call->command->options; option && option->name; option++)
        floe_words_printf(&known, "--%s", option->name);
    floe_words_add(&known, "--help");
    char *name = floe_format("%.*s", (int)strcspn(word, "="), word);
    const floe_status status = cli_unknown(call, "flag", name, floe_words_list(&known));
    free(name);
    floe_words_free(&known);
    return status;
}

static floe_status count_arguments(cli_call *call) {
    const cli_command *command = call->command;
    if (call->argument_count < command->least_arguments)
        return CLI_MISUSE(call, "too few arguments: floe %s %.*s", command->name,
                          (int)strcspn(command->usage, "\n"), command->usage);
    if (call->argument_count > command->most_arguments &&
        strstr(command->usage, "[FILE]") != NULL && floe_puzzle_named(call->arguments[0]) != NULL)
        return CLI_MISUSE(call, "leave out \"%s\": a file's puzzle is known from its content",
                          call->arguments[0]);
    if (call->argument_count > command->most_arguments)
        return CLI_MISUSE(call, "one argument too many: \"%s\"",
                          call->arguments[command->most_arguments]);
    return FLOE_OK;
}

/* Whether a word that follows `--input FILE` looks like another file from the same pattern. */
static bool is_stray_input(const char *input, const char *word) {
    const char *ending = strrchr(input, '.');
    const bool has_ending = ending != NULL && strchr(ending, '/') == NULL;
    char *folders[2] = {floe_parent_folder(input), floe_parent_folder(word)};
    const bool stray = floe_is_file(word) && access(word, X_OK) != 0 &&
                       strcmp(folders[0], folders[1]) == 0 &&
                       (has_ending ? floe_ends_with(word, ending) : strchr(word, '.') == NULL);
    free(folders[0]);
    free(folders[1]);
    return stray;
}

/* An option takes one word for each word of what the help calls its value. */
static floe_status take_values(cli_call *call, const cli_option *option, int argc, char **argv) {
    *FLOE_APPEND(call->given, call->given_count) =
        (cli_given){option, optarg != NULL ? optarg : "", NULL};
    for (const char *rest = option->value;
         rest != NULL && (rest = strchr(rest + 1, ' ')) != NULL;) {
        if (optind == argc)
            return CLI_MISUSE(call, "--%s takes %s", option->name, option->value);
        *FLOE_APPEND(call->given, call->given_count) = (cli_given){option, argv[optind++], NULL};
    }
    return FLOE_OK;
}

floe_status cli_parse(cli_call *call, int argc, char **argv, bool *wants_help) {
    const cli_option *options = call->command->options;
    struct option table[MOST_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    /* The leading '-' has arguments reported in order, so optind always names the word at fault. */
    char letters[2 * MOST_OPTIONS + 4] = "-:h";
    int count = 0;
    for (size_t end = strlen(letters); options != NULL && options[count].name != NULL; count++) {
        table[count + 1] = (struct option){options[count].name, options[count].value != NULL, NULL,
                                           FIRST_CODE + count};
        if (options[count].letter != 0)
            letters[end++] = options[count].letter;
        if (options[count].letter != 0 && options[count].value != NULL)
            letters[end++] = ':';
    }
    call->arguments = floe_must_alloc((size_t)argc, sizeof *call->arguments);
    for (int code, word = 1; (code = getopt_long(argc, argv, letters, table, NULL)) != -1;
         word = optind) {
        *wants_help = code == 'h';
        if (*wants_help)
            return FLOE_OK;
        if (code == '?' || code == ':')
            return refuse_option(call, code, argv[word]);
        const cli_given *last = call->given_count > 0 ? &call->given[call->given_count - 1] : NULL;
        if (code == 1 && optarg != NULL && last != NULL &&
            strcmp(last->option->name, "input") == 0 && is_stray_input(last->value, optarg))
            return CLI_MISUSE(call,
                              "--input takes one file, so %s would be taken for a program; give "
                              "their folder, or repeat --input for each",
                              optarg);
        if (code == 1)
            call->arguments[call->argument_count++] = optarg;
        for (int i = 0; i < count; i++)
            if (code == FIRST_CODE + i || code == options[i].letter)
                FLOE_TRY(take_values(call, &options[i], argc, argv));
    }
    while (optind < argc)
        call->arguments[call->argument_count++] = argv[optind++];
    return count_arguments(call);
}

const char *cli_argument(const cli_call *call, size_t index) {
    return index < call->argument_count ? call->arguments[index] : NULL;
}

const char *cli_text(const cli_call *call, const char *name) {
    for (size_t i = call->given_count; i-- > 0;)
        if (strcmp(call->given[i].option->name, name) == 0)
            return call->given[i].value;
    return NULL;
}

bool cli_flag(const cli_call *call, const char *name) {
    return cli_text(call, name) != NULL;
}

void cli_texts(const cli_call *call, const char *name, floe_words *values) {
    for (size_t i = 0; i < call->given_count; i++)
        if (strcmp(call->given[i].option->name, name) == 0)
            floe_words_add(values, call->given[i].value);
}

floe_status cli_blame(cli_call *call, const char *name, floe_status status) {
    for (size_t i = 0; status != FLOE_OK && i < call->given_count; i++)
        if (call->given[i].origin != NULL && strcmp(call->given[i].option->name, name) == 0)
            return FLOE_FAIL(call->context, status, "%s: %s", call->given[i].origin,
                             call->context->error.cause);
    return status;
}

void cli_ignore(const cli_call *call, const char *const *names, const char *reason) {
    for (; *names != NULL; names++)
        if (cli_is_typed(call, *names))
            floe_note("--%s is ignored: %s", *names, reason);
}

bool cli_is_typed(const cli_call *call, const char *name) {
    for (size_t i = 0; i < call->given_count; i++)
        if (call->given[i].origin == NULL && strcmp(call->given[i].option->name, name) == 0)
            return true;
    return false;
}

floe_status cli_refuse(cli_call *call, const char *const *names, const char *reason) {
    for (; *names != NULL; names++)
        if (cli_flag(call, *names))
            return cli_blame(call, *names, CLI_MISUSE(call, "--%s %s", *names, reason));
    return FLOE_OK;
}

floe_status cli_exclusive(cli_call *call, const char *one, const char *other) {
    if (cli_flag(call, one) && cli_flag(call, other))
        return CLI_MISUSE(call, "give --%s or --%s, not both", one, other);
    return FLOE_OK;
}

floe_status cli_integer(cli_call *call, const char *name, uint64_t least, uint64_t most,
                        uint64_t *value) {
    const char *text = cli_text(call, name);
    if (text == NULL)
        return FLOE_OK;
    char *end = NULL;
    errno = 0;
    const uint64_t number = strtoull(text, &end, 10);
    if (text[0] < '0' || text[0] > '9' || *end != '\0' || errno != 0 || number < least ||
        number > most)
        return cli_blame(call, name,
                         CLI_MISUSE(call,
                                    "--%s takes a whole number from %" PRIu64 " to %" PRIu64
                                    ", not \"%s\"",
                                    name, least, most, text));
    *value = number;
    return FLOE_OK;
}

floe_status cli_real(cli_call *call, const char *name, double least, double most, double *value) {
    const char *text = cli_text(call, name);
    if (text == NULL)
        return FLOE_OK;
    char *end = NULL;
    const double number = strtod(text, &end);
    if (end == text || *end != '\0' || !(number >= least && number <= most))
        return cli_blame(call, name,
                         CLI_MISUSE(call,
                                    "--%s takes a number from %g to %g, such as 1.5, not \"%s\"",
                                    name, least, most, text));
    *value = number;
    return FLOE_OK;
}

floe_status cli_choice(cli_call *call, const char *name, const char *const *choices,
                       size_t *value) {
    const char *text = cli_text(call, name);
    if (text == NULL)
        return FLOE_OK;
    for (*value = 0; choices[*value] != NULL; ++*value)
        if (strcmp(choices[*value], text) == 0)
            return FLOE_OK;
    return cli_blame(call, name, cli_unknown(call, name, text, choices));
}

floe_status cli_size(cli_call *call, floe_size *value) {
    const char *text = cli_text(call, "size");
    if (text == NULL || strcasecmp(text, "max") == 0 || floe_parse_size(text, value))
        return FLOE_OK;
    return CLI_MISUSE(call, "--size takes rows and columns, such as 21x31, 21 or max, not \"%s\"",
                      text);
}

floe_status cli_filter(cli_call *call, regex_t *filter) {
    const char *pattern = cli_flag(call, "filter") ? cli_text(call, "filter") : "^";
    const int fault = regcomp(filter, pattern, REG_EXTENDED | REG_NOSUB);
    if (fault == 0)
        return FLOE_OK;
    char cause[100];
    regerror(fault, filter, cause, sizeof cause);
    return cli_blame(
        call, "filter",
        CLI_MISUSE(call, "--filter \"%s\" is no regular expression: %s", pattern, cause));
}

floe_status cli_puzzle(cli_call *call, const floe_puzzle **puzzle) {
    if (call->argument_count == 0) {
        floe_buffer names = {0};
        for (size_t i = 0; floe_puzzle_at(i) != NULL; i++)
            floe_buffer_printf(&names, "%s%s", i > 0 ? " or " : "", floe_puzzle_at(i)->name);
        const floe_status status = CLI_MISUSE(call, "name a puzzle: %s", floe_buffer_text(&names));
        floe_buffer_free(&names);
        return status;
    }
    *puzzle = floe_puzzle_named(call->arguments[0]);
    if (*puzzle != NULL)
        return FLOE_OK;
    for (size_t i = 1; i < call->argument_count; i++)
        if (floe_puzzle_named(call->arguments[i]) != NULL)
            return CLI_MISUSE(call, "the puzzle comes first: floe %s %s %s ...",
                              call->command->name, call->arguments[i], call->arguments[0]);
    floe_words known = {0};
    for (size_t i = 0; floe_puzzle_at(i) != NULL; i++)
        floe_words_add(&known, floe_puzzle_at(i)->name);
    cli_unknown(call, "puzzle", call->arguments[0], floe_words_list(&known));
    floe_words_free(&known);
    return FLOE_BAD_INPUT;
}

floe_status cli_load(cli_call *call, const char *path, floe_scope scope, floe_instance **instance) {
    if (path == NULL && isatty(STDIN_FILENO))
        fputs("floe: reading a puzzle from the keyboard; end it with Ctrl-D\n", stderr);
    return floe_load(call->context, path, scope, instance);
}

void cli_hint_at_order(cli_call *call, const char *answer, const char *usage) {
    floe_context other;
    floe_instance *instance = NULL;
    floe_context_init(&other);
    if (answer != NULL && floe_is_file(answer) &&
        floe_load(&other, answer, FLOE_ANY_SIZE, &instance) == FLOE_OK)
        floe_say(&call->context->error, 0, 0,
                 "%s; %s is a puzzle, so the arguments may be the wrong way round: %s",
                 call->context->error.cause, answer, usage);
    floe_instance_free(&other, instance);
}
