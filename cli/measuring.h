/* What the commands that run programs share. */
#ifndef FLOE_CLI_MEASURING_H
#define FLOE_CLI_MEASURING_H

#include "bench/cases/choice.h"
#include "bench/cases/problem.h"
#include "bench/results/comparison.h"
#include "bench/suite/workload.h"
#include "cli/command.h"

// clang-format off
#define CLI_LIMIT_OPTIONS \
    {"time-limit", "SECONDS", "for each run (default: the contest's, 1; for any, 600, but 10 in stress and hunt)", 0}, \
    {"memory-limit", "MIB", "peak RSS (default: the contest's, 512 or 256; for any, 1024 in stress and hunt)", 0}, \
    {"stack", "MIB|unlimited", "stack size (default: the memory limit, as on a judge)", 0}
// clang-format on

enum { CLI_JUDGES_SECONDS = 10, CLI_JUDGES_MEMORY = 1 << 30 };

/* The limits under which stress and hunt run a program: the problem's, or a judge's if it has none,
 * and then the flags. */
floe_status cli_judges_limits(cli_call *call, const floe_problem *problem, floe_limits *limits);
/* Changes those of the limits that have a flag. */
floe_status cli_limits(cli_call *call, floe_limits *limits);

/* Finds what would fail late: a missing tool, or a --json file that cannot be written. Opens the
 * workspace. */
floe_status cli_prepare_to_measure(cli_call *call, const floe_sampler *sampler);
/* The entries that --quick and the choice's filter pick, where none is bad usage; or, if the choice
 * names cases of its own, an empty suite. */
floe_status cli_choose_suite(cli_call *call, const floe_choice *choice, floe_suite *suite);

/* The programs among the arguments, each with a name of its own: its --name, or else itself. */
typedef struct cli_versions {
    floe_version *items;
    floe_words names;
} cli_versions;

cli_versions cli_read_versions(const cli_call *call, size_t first_argument);
void cli_versions_free(cli_versions *versions);

/* Adds the table, the headline and the notes. */
void cli_show_gate(const floe_run *run, const floe_gate_result *result, bool changes_only,
                   floe_buffer *text);
/* Where the text for people goes: stdout, unless "--json -" takes that. */
FILE *cli_text_stream(const cli_call *call);
/* Prints the text there, then any failures, and writes --json. */
floe_status cli_publish(cli_call *call, const floe_run *run, floe_buffer *text);
/* The same, for a text that lists the failures itself. */
floe_status cli_deliver(cli_call *call, const floe_run *run, floe_buffer *text);

#endif
