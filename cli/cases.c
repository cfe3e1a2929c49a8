#include "cli/cases.h"

#include "cli/options.h"
#include "cli/problem.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

floe_status cli_check_kind(cli_call *call, const char *kind) {
    floe_words known = {0};
    for (size_t i = 0; floe_puzzle_at(i) != NULL; i++)
        floe_words_add(&known, floe_puzzle_at(i)->name);
    floe_words_add_all(&known, FLOE_WORDS("any", "gbench", "floe"));
    bool found = false;
    for (size_t i = 0; i < known.count; i++)
        found |= strcmp(known.items[i], kind) == 0;
    const floe_status status =
        found ? FLOE_OK : cli_unknown(call, "kind", kind, floe_words_list(&known));
    floe_words_free(&known);
    return status;
}

floe_status cli_problem_kind(cli_call *call, const char **kind) {
    const floe_puzzle *puzzle = NULL;
    *kind = cli_argument(call, 0);
    if (*kind != NULL && strcmp(*kind, "any") == 0)
        return FLOE_OK;
    if (cli_has_problem(call) && (*kind == NULL || floe_puzzle_named(*kind) == NULL))
        return CLI_MISUSE(call, "a problem of your own has the kind `any`: floe %s any ...",
                          call->command->name);
    return cli_puzzle(call, &puzzle);
}

floe_status cli_family(cli_call *call, const floe_problem *problem, const char *name,
                       const floe_family **family) {
    floe_words known = {0};
    *family = NULL;
    for (size_t i = 0; *family == NULL && problem->family_at(problem, i) != NULL; i++) {
        const floe_family *next = problem->family_at(problem, i);
        *family = strcmp(next->name, name) == 0 ? next : NULL;
        floe_words_add(&known, next->name);
    }
    if (*family == NULL)
        cli_unknown(call, "family", name, floe_words_list(&known));
    floe_words_free(&known);
    return *family != NULL ? FLOE_OK : FLOE_BAD_INPUT;
}

typedef floe_status take_fn(cli_call *call, const floe_problem *problem, const char *item,
                            floe_choice *choice);

static floe_status take_family(cli_call *call, const floe_problem *problem, const char *item,
                               floe_choice *choice) {
    choice->families =
        floe_make_room((void *)choice->families, choice->family_count, sizeof(floe_family *));
    return cli_family(call, problem, item, &choice->families[choice->family_count++]);
}

static floe_status take_size(cli_call *call, const floe_problem *problem, const char *item,
                             floe_choice *choice) {
    floe_size *size = FLOE_APPEND(choice->sizes, choice->size_count);
    if (strcasecmp(item, "max") == 0)
        return FLOE_OK;
    if (!floe_parse_size(item, size) || size->rows == 0)
        return CLI_MISUSE(call, "--size takes a list of sizes such as 21,21x31,max, not \"%s\"",
                          item);
    return problem->puzzle != NULL ? floe_check_size(call->context, problem->puzzle, *size)
                                   : FLOE_OK;
}

/* Returns what follows the number, or NULL if there is none. */
static const char *parse_seed(const char *text, uint64_t *seed) {
    char *end = NULL;
    errno = 0;
    *seed = strtoull(text, &end, 10);
    return isdigit((unsigned char)text[0]) && errno == 0 ? end : NULL;
}

static floe_status take_seeds(cli_call *call, const floe_problem *problem, const char *item,
                              floe_choice *choice) {
    (void)problem;
    uint64_t first = 0;
    const char *rest = parse_seed(item, &first);
    uint64_t last = first;
    if (rest != NULL && strncmp(rest, "..", 2) == 0)
        rest = parse_seed(rest + 2, &last);
    if (rest == NULL || *rest != '\0' || last < first)
        return CLI_MISUSE(call, "--seed takes whole numbers and ranges such as 1,5..8, not \"%s\"",
                          item);
    if (last - first >= FLOE_MOST_CASES - choice->seed_count)
        return CLI_MISUSE(call, "--seed names more cases than the limit of %d", FLOE_MOST_CASES);
    for (uint64_t offset = 0; offset <= last - first; offset++)
        *FLOE_APPEND(choice->seeds, choice->seed_count) = first + offset;
    return FLOE_OK;
}

/* The option may be repeated, and each of its values may be a list with commas. */
static floe_status read_list(cli_call *call, const floe_problem *problem, const char *name,
                             take_fn *take, floe_choice *choice) {
    floe_words values = {0};
    floe_status status = FLOE_OK;
    cli_texts(call, name, &values);
    for (size_t i = 0; i < values.count; i++) {
        for (char *rest = values.items[i]; rest != NULL && status == FLOE_OK;) {
            char *item = strsep(&rest, ",");
            for (size_t end = strlen(item); end > 0 && item[end - 1] == ' ';)
                item[--end] = '\0';
            status = take(call, problem, item + strspn(item, " "), choice);
        }
    }
    floe_words_free(&values);
    return cli_blame(call, name, status);
}

floe_status cli_read_seeds(cli_call *call, floe_choice *choice) {
    return read_list(call, NULL, "seed", take_seeds, choice);
}

floe_status cli_read_choice(cli_call *call, const floe_problem *problem, floe_choice *choice) {
    cli_texts(call, "input", &choice->inputs);
    FLOE_TRY(read_list(call, problem, "family", take_family, choice));
    FLOE_TRY(read_list(call, problem, "size", take_size, choice));
    FLOE_TRY(cli_read_seeds(call, choice));
    /* A generator that is typed beside files is meant to be used too. */
    for (size_t i = 0, named = choice->family_count;
         named == 0 && choice->inputs.count > 0 && cli_is_typed(call, "generator") &&
         problem->family_at(problem, i) != NULL;
         i++)
        FLOE_TRY(take_family(call, problem, problem->family_at(problem, i)->name, choice));
    return FLOE_OK;
}

floe_status cli_choose_cases(cli_call *call, const floe_problem *problem, const floe_choice *choice,
                             floe_cases *cases) {
    FLOE_TRY(floe_choose_cases(call->context, problem, choice, cases));
    return cases->count > 0 ? FLOE_OK : CLI_MISUSE(call, "no case matches the filter");
}
