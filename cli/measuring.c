#include "measuring.h"

#include "hyperfine.h"
#include "results_table.h"
#include "run_file.h"
#include "support/output.h"
#include "support/progress.h"
#include "workspace.h"

#include <stdlib.h>
#include <string.h>

floe_status cli_prepare_to_measure(cli_call *call) {
    if (cli_flag(call, "json"))
        FLOE_TRY(floe_probe_output(call->context, cli_text(call, "json")));
    FLOE_TRY(floe_need_hyperfine(call->context));
    return floe_workspace_open(call->context);
}

floe_status cli_load_inputs(cli_call *call, const floe_puzzle *puzzle, cli_cases *cases) {
    floe_words paths = {0};
    cli_texts(call, "input", &paths);
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < paths.count && status == FLOE_OK; i++) {
        bool repeated = false;
        for (size_t earlier = 0; earlier < i; earlier++)
            repeated |= strcmp(paths.items[earlier], paths.items[i]) == 0;
        if (!repeated)
            status = floe_case_load(call->context, puzzle, paths.items[i],
                                    FLOE_APPEND(cases->items, cases->count));
        if (status == FLOE_OK)
            cli_print_note(call);
    }
    floe_words_free(&paths);
    return status;
}

void cli_cases_free(cli_call *call, cli_cases *cases) {
    for (size_t i = 0; i < cases->count; i++)
        floe_case_free(call->context, &cases->items[i]);
    free(cases->items);
    *cases = (cli_cases){0};
}

floe_status cli_publish(cli_call *call, const floe_run *run, floe_buffer *text) {
    const char *json = cli_text(call, "json");
    if (floe_list_failures(run, text) > 0)
        call->exit_code = EXIT_FINDING;
    floe_progress_clear();
    fputs(floe_buffer_text(text), json != NULL && strcmp(json, "-") == 0 ? stderr : stdout);
    floe_buffer_free(text);
    return json != NULL ? floe_run_save(call->context, json, run) : FLOE_OK;
}
