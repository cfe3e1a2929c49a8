#include "bench/stress/failure.h"
#include "bench/stress/findings_file.h"
#include "cli/cases.h"
#include "cli/commands/stress_report.h"
#include "cli/measuring.h"
#include "support/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_SHARDS = 1000000, MOST_JOBS = 1024 };

static floe_status read_shard(cli_call *call, floe_stress *stress) {
    const char *text = cli_flag(call, "shard") ? cli_text(call, "shard") : "1/1";
    char *end = NULL;
    const uint64_t number = strtoull(text, &end, 10);
    stress->shards = end > text && *end == '/' ? strtoull(end + 1, &end, 10) : 0;
    if (*end != '\0' || stress->shards < 1 || stress->shards > MOST_SHARDS ||
        number > stress->shards)
        return CLI_MISUSE(call, "--shard takes I/N with I from 1 to N, such as 2/8, not \"%s\"",
                          text);
    stress->shard = number % stress->shards;
    return FLOE_OK;
}

static floe_status read_cases(cli_call *call, floe_campaign *campaign) {
    uint64_t cases = 0;
    double seconds = 0;
    FLOE_TRY(cli_exclusive(call, "input", "replay"));
    FLOE_TRY(cli_read_choice(call, campaign->stress.schedule.puzzle, &campaign->choice));
    cli_texts(call, "replay", &campaign->choice.inputs);
    if (campaign->choice.inputs.count > 0 && !cli_flag(call, "list"))
        cli_ignore(call, FLOE_WORDS("family", "size", "seed", "cases", "seconds", "shard"),
                   "only the given inputs are tried");
    campaign->stress.schedule.outside_contest = cli_flag(call, "unsolvable");
    FLOE_TRY(cli_integer(call, "cases", 1, 1000000000000, &cases));
    FLOE_TRY(cli_real(call, "seconds", 0.001, 1e9, &seconds));
    floe_campaign_bound(campaign, cases, cli_flag(call, "list") ? 0 : seconds);
    FLOE_TRY(read_shard(call, &campaign->stress));
    return floe_campaign_check(call->context, campaign);
}

static floe_status read_campaign(cli_call *call, floe_campaign *campaign) {
    const floe_puzzle *puzzle = NULL;
    FLOE_TRY(cli_puzzle(call, &puzzle));
    *campaign = floe_campaign_new(puzzle);
    uint64_t threads = campaign->stress.threads;
    FLOE_TRY(read_cases(call, campaign));
    FLOE_TRY(cli_limits(call, &campaign->stress.limits));
    FLOE_TRY(cli_integer(call, "jobs", 1, MOST_JOBS, &threads));
    campaign->stress.threads = (size_t)threads;
    FLOE_TRY(cli_exclusive(call, "list", "json"));
    return cli_real(call, "shrink-seconds", 0, 1e9, &campaign->shrink_seconds);
}

static floe_status read_folder(cli_call *call, char **folder) {
    if (cli_flag(call, "out"))
        *folder = floe_copy(cli_text(call, "out"));
    else if (cli_flag(call, "shard"))
        *folder = floe_format("floe-stress/shard-%lu", strtoul(cli_text(call, "shard"), NULL, 10));
    else
        *folder = floe_copy("floe-stress");
    if (**folder == '\0' || (access(*folder, F_OK) == 0 && !floe_is_folder(*folder)))
        return CLI_MISUSE(call, "--out takes a folder, and \"%s\" is not one", *folder);
    return FLOE_OK;
}

static void list_cases(const floe_campaign *campaign) {
    floe_campaign_place place = {0};
    floe_recipe recipe;
    for (uint64_t number = 0;
         !ferror(stdout) && floe_campaign_next(campaign, &place, &number, &recipe);)
        printf("%" PRIu64 ": %s\n", number, floe_recipe_command(&recipe).text);
}

static void print_pass(void *call, const char *name, const floe_outcome *outcome) {
    fprintf(cli_text_stream(call), "ok on %s: %s\n", name, outcome->cause);
}

/* Without a folder, a failure is neither shrunk nor kept. */
static floe_status try_program(cli_call *call, const floe_campaign *campaign, const char *folder,
                               floe_stress_findings *findings) {
    const floe_stress *stress = &campaign->stress;
    floe_failure *failure = &findings->failure;
    FLOE_TRY(floe_campaign_run(call->context, campaign, print_pass, call, findings));
    if (failure->instance == NULL)
        cli_print_passes(call, findings);
    else
        FLOE_TRY(cli_announce_failure(call, stress, findings->origin.text, failure));
    const floe_outcome first = failure->outcome;
    if (failure->instance != NULL && folder != NULL)
        FLOE_TRY(cli_study_failure(call, stress, findings->origin.text, folder,
                                   campaign->shrink_seconds, failure));
    if (!cli_flag(call, "json"))
        return FLOE_OK;
    return floe_save_findings(call->context, cli_text(call, "json"), stress, findings, &first,
                              folder);
}

static floe_status prepare_and_try(cli_call *call, floe_campaign campaign, const char *folder) {
    const floe_words *inputs = &campaign.choice.inputs;
    if (folder != NULL)
        FLOE_TRY(floe_claim_failure_files(call->context, folder,
                                          inputs->count == 1 ? inputs->items[0] : NULL));
    FLOE_TRY(cli_prepare_to_measure(call, NULL));
    floe_subject subject;
    floe_stress_findings findings = {0};
    floe_status status = floe_subject_prepare(call->context, campaign.stress.schedule.puzzle,
                                              call->arguments[1], NULL, &subject);
    campaign.stress.subject = &subject;
    if (status == FLOE_OK)
        status = try_program(call, &campaign, folder, &findings);
    floe_stress_findings_free(call->context, &findings);
    floe_subject_free(&subject);
    return status;
}

static floe_status run(cli_call *call) {
    floe_campaign campaign = {0};
    char *folder = NULL;
    floe_status status = read_campaign(call, &campaign);
    if (status == FLOE_OK && !cli_flag(call, "replay"))
        status = read_folder(call, &folder);
    if (status == FLOE_OK && cli_flag(call, "list"))
        list_cases(&campaign);
    else if (status == FLOE_OK)
        status = prepare_and_try(call, campaign, folder);
    floe_choice_free(&campaign.choice);
    free(folder);
    return status;
}

static const cli_option OPTIONS[] = {
    {"cases", "N", "run this many cases (default: 3000, or as many as fit in 35 s)", 0},
    {"seconds", "S", "or run for this long", 0},
    {"seed", "N,A..B", "which sequences of cases (default 1); --cases counts for each", 0},
    {"shard", "I/N", "run only the I-th of N disjoint parts of that sequence", 0},
    {"family", "A,B", "only these families (default: all)", 0},
    {"size", "N,RxC,max",
     "the largest board, or the size of every maze, for each sequence (default max)", 0},
    {"unsolvable", NULL, "also try mazes without a solution", 0},
    {"jobs", "N", "programs to run at once (default: one for each core, within the CPU quota)", 0},
    {"out", "DIR", "where a failing case goes (default floe-stress)", 0},
    {"shrink-seconds", "S", "the time for shrinking (default 15)", 0},
    {"input", "FILE|FOLDER", "try only these inputs, and shrink one that fails; may be repeated",
     0},
    {"replay", "FILE|FOLDER", "the same, but write nothing", 0},
    {"list", NULL, "print the cases' recipes and run nothing", 0},
    {"json", "FILE", "also write the result as JSON", 0},
    CLI_LIMIT_OPTIONS,
    {0},
};

const cli_command CLI_STRESS = {
    .name = "stress",
    .summary = "find the smallest input on which a program is wrong",
    .usage = "PUZZLE PROGRAM [--cases N | --seconds S] [CASES] [--shard I/N] [--out DIR] [--json "
             "FILE] [LIMITS]",
    .description =
        "Runs PROGRAM on every family, from small to full size, and checks each answer. On a "
        "failure\n"
        "it shrinks the input, saves and draws it, and exits 1. Otherwise it names the slowest, "
        "the\n"
        "hungriest and the wordiest case. PROGRAM is one argument: a command line, a source file "
        "in\n"
        "C, C++, Python, Java, Rust or Go, @tuned, @textbook or @shortest. This is no sandbox for\n"
        "hostile code.",
    .example = "floe stress dominoes @textbook --cases 100 --size 51",
    .options = OPTIONS,
    .least_arguments = 2,
    .most_arguments = 2,
    .run = run,
};
