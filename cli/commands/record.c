#include "bench/git/git.h"
#include "bench/history/store.h"
#include "cli/options.h"
#include "support/trouble.h"

#include <stdlib.h>

static floe_status run(cli_call *call) {
    for (size_t i = 0; i < call->given_count; i++)
        if (call->given[i].value[0] == '\0')
            return CLI_MISUSE(call, "--%s needs a value", call->given[i].option->name);
    char *head = cli_flag(call, "commit") ? NULL : floe_git_head();
    floe_words edited = {0};
    if (head != NULL)
        floe_git_edited_files(&edited);
    const floe_recording recording = {
        .input = cli_argument(call, 0),
        .store = cli_flag(call, "store") ? cli_text(call, "store") : FLOE_DEFAULT_STORE,
        .commit = cli_text(call, "commit"),
        .default_commit = head,
        .edited = edited,
        .machine = cli_text(call, "machine"),
    };
    floe_receipt receipt = {0};
    /* If git could not be asked, the run would be stored without its commit. */
    floe_status status = floe_check_trouble(call->context);
    if (status == FLOE_OK)
        status = floe_record(call->context, &recording, &receipt);
    if (status == FLOE_OK && receipt.is_new)
        printf("recorded %zu result%s as %s\n", receipt.results, FLOE_PLURAL(receipt.results),
               receipt.path);
    else if (status == FLOE_OK)
        printf("already recorded as %s\n", receipt.path);
    free(receipt.path);
    free(head);
    floe_words_free(&edited);
    return status;
}

static const cli_option OPTIONS[] = {
    {"store", "DIR", "the history folder (default " FLOE_DEFAULT_STORE ")", 0},
    {"commit", "ID", "what was measured (default: the file's commit, or else git's HEAD)", 0},
    {"machine", "NAME", "where it was measured (default: the file's machine, or else this one)", 0},
    {0},
};

const cli_command CLI_RECORD = {
    .name = "record",
    .summary = "add a run to the history",
    .usage = "FILE [--store DIR] [--commit ID] [--machine NAME]",
    .description =
        "Takes a floe run file, or Google Benchmark's or hyperfine's JSON from any "
        "project.\nRecording the same file again adds nothing. A commit that is taken from "
        "git ends in\n-dirty if tracked files outside the store have been changed.",
    .example = "hyperfine -N --runs 5 --export-json times.json true\n"
               "floe record times.json",
    .options = OPTIONS,
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
