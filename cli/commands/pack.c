#include "bench/cases/choice.h"
#include "bench/setter/attack.h"
#include "bench/setter/scoreboard.h"
#include "cli/options.h"
#include "gen/pack/manifest.h"
#include "gen/pack/own.h"
#include "gen/pack/rebuild.h"
#include "gen/pack/statement.h"
#include "gen/pack/store.h"
#include "support/files.h"
#include "support/notes.h"
#include "support/progress.h"
#include "support/table.h"
#include "support/workspace.h"

#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SECONDS = 600, MOST_NAMED_CHANGES = 3 };

typedef struct packing {
    const floe_pack_format *format;
    floe_test_set set;
    floe_archive old; /* without a manifest unless the package is made again */
    floe_judging judging;
    floe_store store;
    double attack_seconds;
    floe_buffer attacks; /* what came of them */
} packing;

static floe_status choose_format(cli_call *call, const floe_pack_format **format) {
    if (!cli_flag(call, "format"))
        return CLI_MISUSE(call, "name the judge: --format dir, kattis, luogu, hydro or domjudge");
    floe_words names = {0};
    for (size_t i = 0; floe_pack_format_at(i) != NULL; i++)
        floe_words_add(&names, floe_pack_format_at(i)->name);
    size_t chosen = 0;
    const floe_status status = cli_choice(call, "format", floe_words_list(&names), &chosen);
    floe_words_free(&names);
    *format = floe_pack_format_at(chosen);
    return status;
}

/* A format may leave some of the set's cases out. */
static size_t count_cases(const floe_package *package) {
    size_t count = 0;
    for (size_t i = 0; i < package->count; i++)
        count += package->files[i].is_answer && package->files[i].test->subtask > 0;
    return count;
}

static void report(const floe_store *store, const floe_test_set *set, const floe_package *package) {
    const floe_pack_format *format = store->format;
    const char *path = store->paths[FLOE_FOR_JUDGE];
    floe_progress_clear();
    printf("%s: %s, %zu cases\n", path, set->puzzle->name, count_cases(package));
    if (store->paths[FLOE_FOR_SETTER] != NULL)
        printf("%s: the statement, the solutions, the validator and the manifest\n",
               store->paths[FLOE_FOR_SETTER]);
    puts(format->advice);
    floe_words warnings = {0};
    if (format->warn != NULL)
        format->warn(set, &warnings);
    for (size_t i = 0; i < warnings.count; i++)
        floe_note("%s", warnings.items[i]);
    floe_words_free(&warnings);
    const char *name = strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;
    if (format->name_letters != NULL && name[strspn(name, format->name_letters)] != '\0')
        floe_note("rename \"%s\" before you upload it: %s takes only %s", name, format->name,
                  format->name_letters);
}

static void put_changes(const packing *job, const floe_package *package, floe_buffer *text) {
    floe_words changed = {0};
    floe_rebuild_compare(&job->old, package, &changed);
    floe_buffer_printf(text, "Every %s has the hash that the manifest gives it.\n",
                       changed.count > 0 ? "input" : "file");
    if (changed.count > 0)
        floe_buffer_printf(text, "Of its files, %zu are changed or gone: ", changed.count);
    for (size_t i = 0; i < FLOE_MIN(changed.count, MOST_NAMED_CHANGES); i++) {
        floe_put_plain(text, changed.items[i]);
        floe_buffer_put(text, i + 1 == changed.count       ? ".\n"
                              : i + 1 < MOST_NAMED_CHANGES ? ", "
                                                           : " and more.\n");
    }
    floe_words_free(&changed);
}

static floe_status pack(floe_context *context, packing *job) {
    floe_test_set *set = &job->set;
    const bool again = job->old.manifest != NULL;
    FLOE_TRY(floe_test_set_fill(context, set));
    if (again)
        FLOE_TRY(floe_rebuild_check(context, &job->old, set));
    FLOE_TRY(floe_judging_run(context, &job->judging, set));
    const size_t planned = set->count;
    if (job->attack_seconds > 0)
        FLOE_TRY(floe_attack(context, &job->judging, job->attack_seconds, set, &job->attacks));
    if (set->count > planned) {
        FLOE_TRY(floe_test_set_fill(context, set));
        FLOE_TRY(floe_judging_run(context, &job->judging, set));
    }
    floe_package package = {0};
    job->format->lay_out(set, &package);
    floe_package_add_manifest(&package, set, job->format->name);
    floe_buffer text = {0};
    floe_put_scoreboard(&job->judging, set, &text);
    floe_buffer_printf(&text, "%s%s", floe_buffer_text(&job->attacks),
                       job->attacks.length > 0 ? "\n" : "");
    floe_status status = floe_put_kill_rates(context, set, &text);
    if (again)
        put_changes(job, &package, &text);
    if (status == FLOE_OK)
        status = floe_store_put(context, &job->store, &package);
    if (status == FLOE_OK) {
        floe_progress_clear();
        puts(floe_buffer_text(&text));
        report(&job->store, set, &package);
    }
    floe_package_free(&package);
    floe_buffer_free(&text);
    return status;
}

static floe_status choose_language(cli_call *call, floe_test_set *set) {
    size_t language = set->language;
    FLOE_TRY(cli_choice(call, "language", FLOE_STATEMENT_CODES, &language));
    set->language = (floe_statement_language)language;
    return FLOE_OK;
}

/* Reads the options that a manifest's command may have too. */
static floe_status plan(cli_call *call, packing *job) {
    const floe_puzzle *puzzle = NULL;
    uint64_t seed = 1;
    FLOE_TRY(cli_puzzle(call, &puzzle));
    FLOE_TRY(choose_format(call, &job->format));
    FLOE_TRY(cli_integer(call, "seed", 0, UINT64_MAX, &seed));
    double seconds = puzzle->time_limit_seconds;
    FLOE_TRY(cli_real(call, "time-limit", 0.001, MOST_SECONDS, &seconds));
    job->set = floe_test_set_plan(puzzle, seed);
    job->set.time_limit_ms = (uint32_t)lround(seconds * 1000);
    return choose_language(call, &job->set);
}

static floe_status plan_from_manifest(cli_call *call, packing *job) {
    floe_words words = {0};
    cli_call old = {.command = call->command, .context = call->context};
    bool wants_help = false;
    floe_status status = floe_rebuild_command(call->context, &job->old, &words);
    optind = 0; /* getopt starts afresh */
    if (status == FLOE_OK)
        status = cli_parse(&old, (int)words.count, words.items, &wants_help);
    if (status == FLOE_OK)
        status = plan(&old, job);
    if (status == FLOE_OK)
        status = floe_rebuild_set(call->context, &job->old, &job->set);
    free((void *)old.arguments);
    free(old.given);
    floe_words_free(&words);
    return status;
}

static floe_status plan_again(cli_call *call, packing *job) {
    const char *path = cli_text(call, "from");
    for (const char *const *name = FLOE_WORDS("seed", "time-limit", "add", "solution", "attack");
         *name != NULL; name++)
        FLOE_TRY(cli_exclusive(call, "from", *name));
    FLOE_TRY(floe_archive_open(call->context, path, &job->old));
    const floe_status status = plan_from_manifest(call, job);
    if (status != FLOE_OK) {
        floe_locate(&call->context->error, path);
        return status;
    }
    const floe_puzzle *named = job->set.puzzle;
    if (call->argument_count > 0)
        FLOE_TRY(cli_puzzle(call, &named));
    if (named != job->set.puzzle)
        return CLI_MISUSE(call, "%s holds %s, not %s", path, job->set.puzzle->name, named->name);
    FLOE_TRY(choose_language(call, &job->set));
    return cli_flag(call, "format") ? choose_format(call, &job->format) : FLOE_OK;
}

static floe_status add_own(cli_call *call, packing *job) {
    floe_choice choice = {0};
    floe_words paths = {0};
    floe_words programs = {0};
    cli_texts(call, "add", &choice.inputs);
    cli_texts(call, "solution", &programs);
    floe_status status = floe_list_inputs(call->context, &choice, &paths);
    for (size_t i = 0; i < paths.count && status == FLOE_OK; i++) {
        status = floe_test_set_add_file(call->context, &job->set, paths.items[i]);
    }
    for (size_t i = 0; i < programs.count && status == FLOE_OK; i++)
        status = floe_judging_enter(call->context, &job->judging, &job->set, programs.items[i]);
    floe_words_free(&programs);
    floe_words_free(&paths);
    floe_choice_free(&choice);
    return status;
}

static floe_status carry_out(cli_call *call, packing *job) {
    FLOE_TRY(cli_flag(call, "from") ? plan_again(call, job) : plan(call, job));
    FLOE_TRY(cli_real(call, "attack", 0.001, 1e6, &job->attack_seconds));
    if (job->attack_seconds > 0 && !cli_flag(call, "solution"))
        return CLI_MISUSE(call, "--attack needs a --solution to attack");
    const floe_pack_format *format = job->format;
    const char *path = cli_text(call, "output");
    if (path == NULL || path[0] == '\0' || strcmp(path, "-") == 0)
        return CLI_MISUSE(call, "name the %s to write, as in -o %s%s",
                          format->zipped ? "zip" : "folder", job->set.puzzle->name,
                          format->zipped ? ".zip" : "");
    FLOE_TRY(floe_store_open(call->context, format, path, cli_flag(call, "force"), &job->store));
    FLOE_TRY(floe_workspace_open(call->context));
    FLOE_TRY(add_own(call, job));
    return pack(call->context, job);
}

static floe_status run(cli_call *call) {
    packing job = {0};
    const floe_status status = carry_out(call, &job);
    floe_buffer_free(&job.attacks);
    floe_store_close(&job.store);
    floe_judging_free(&job.judging);
    floe_archive_close(&job.old);
    floe_test_set_free(&job.set);
    return status;
}

static const cli_option OPTIONS[] = {
    {"format", "dir|kattis|luogu|hydro|domjudge", "luogu and hydro are zips, the others folders",
     0},
    {"language", "en|zh", "of the statement: English (the default) or Chinese", 0},
    {"output", "PATH", "the folder or zip to write", 'o'},
    {"seed", "N", "which test set (default 1)", 0},
    {"add", "FILE|FOLDER", "a case of your own, or a folder of them; may be repeated", 0},
    {"solution", "PROGRAM",
     "run this on every case, and pack it under its verdict; may be repeated", 0},
    {"attack", "SECONDS", "seek a case that kills each --solution that passes, and add it", 0},
    {"time-limit", "S", "seconds for each case (default: the contest's)", 0},
    {"from", "PACKAGE", "make this package again, from its folder, zip or manifest", 0},
    {"force", NULL, "replace a zip, or a folder that floe packed, with all that is in it", 0},
    {0},
};

const cli_command CLI_PACK = {
    .name = "pack",
    .summary = "write a test set, ready to upload to a judge",
    .usage = "PUZZLE --format FORMAT -o PATH [--seed N] [--language en|zh] [--force]\n"
             "PUZZLE ... [--add FILE|FOLDER]... [--solution PROGRAM]... [--attack SECONDS] "
             "[--time-limit S]\n"
             "--from PACKAGE -o PATH [--format FORMAT] [--language en|zh] [--force]",
    .description =
        "Writes inputs, answers, a checker, a strict validator, the statement, right and wrong\n"
        "solutions, the limits and subtasks, and a manifest of recipes and hashes. The same seed\n"
        "gives the same bytes. Luogu allows only data and a checker in NAME.zip, so the rest goes\n"
        "into the folder NAME-setter. It prints how many mutants of a plain solution each subtask\n"
        "kills. With --solution or --time-limit, it also advises a time limit.",
    .example = "floe pack penguins --format hydro -o penguins.zip",
    .options = OPTIONS,
    .most_arguments = 1,
    .run = run,
};
