/* The list of commands, by the job that they serve. */
#include "cli/command.h"

extern const cli_command CLI_SOLVE;
extern const cli_command CLI_CHECK;
extern const cli_command CLI_VALIDATE;
extern const cli_command CLI_INFO;
extern const cli_command CLI_SHOW;
extern const cli_command CLI_GEN;
extern const cli_command CLI_HUNT;
extern const cli_command CLI_PACK;
extern const cli_command CLI_STRESS;
extern const cli_command CLI_COMPARE;
extern const cli_command CLI_BENCH;
extern const cli_command CLI_GATE;
extern const cli_command CLI_BISECT;
extern const cli_command CLI_TRACK;
extern const cli_command CLI_RECORD;
extern const cli_command CLI_HISTORY;
extern const cli_command CLI_REPORT;

#define COMMANDS(...) ((const cli_command *const[]){__VA_ARGS__, NULL})

const cli_term CLI_TERMS[] = {
    {"KIND",
     "is what the programs are: `any` for any command or source file, `gbench` for a Google "
     "Benchmark program, or `dominoes` or `penguins` for a solver of that puzzle."},
    {"PUZZLE", "is `dominoes` or `penguins`."},
    {"CASES", "are the options --family, --size, --seed, --input and --filter."},
    {"PROBLEM", "is the options --generator, --reference, --validator, --checker, "
                "--output-validator and --tolerance."},
    {"HOW", "is the options --measure, --level, --same-output, --setup, --prepare, --cleanup, "
            "--metric, --better and --ignore-failure."},
    {"LIMITS", "are the options --time-limit, --memory-limit and --stack."},
    {0},
};

const cli_job CLI_JOBS[] = {
    {"Track regressions", COMMANDS(&CLI_GATE, &CLI_BISECT, &CLI_TRACK, &CLI_RECORD, &CLI_HISTORY)},
    {"Compare", COMMANDS(&CLI_COMPARE, &CLI_BENCH, &CLI_REPORT)},
    {"Make stress data", COMMANDS(&CLI_STRESS, &CLI_HUNT, &CLI_GEN, &CLI_PACK)},
    {"Work on one puzzle", COMMANDS(&CLI_SOLVE, &CLI_CHECK, &CLI_VALIDATE, &CLI_INFO, &CLI_SHOW)},
    {0},
};

const cli_command *cli_command_at(size_t index) {
    for (const cli_job *job = CLI_JOBS; job->title != NULL; job++)
        for (const cli_command *const *command = job->commands; *command != NULL; command++)
            if (index-- == 0)
                return *command;
    return NULL;
}
