#include "bench/suite/headroom.h"

#include "bench/cases/puzzles.h"
#include "bench/cases/trial.h"
#include "support/interrupt.h"
#include "support/progress.h"

floe_table floe_headroom_table(void) {
    return floe_table_new(
        "lr", FLOE_WORDS("case", "@tuned", "@shortest", "excess", "bound", "proven", "search"));
}

/* Of `moves` over `fewest`. */
static floe_figure show_excess(const char *prefix, int64_t moves, int64_t fewest) {
    floe_figure figure;
    snprintf(figure.text, sizeof figure.text, "%s%.3f%%", prefix,
             100.0 * (double)(moves - fewest) / (double)FLOE_MAX(fewest, 1));
    return figure;
}

static floe_status check_answer(floe_context *context, const floe_case *input,
                                const floe_answer *answer) {
    floe_buffer text = {0};
    floe_outcome outcome = {0};
    floe_status status =
        floe_write_answer(context, floe_instance_of(input), answer, floe_buffer_sink(&text));
    if (status == FLOE_OK)
        status = floe_judge_output(context, input, NULL, floe_buffer_span(&text), &outcome);
    floe_buffer_free(&text);
    if (status == FLOE_OK && outcome.verdict != FLOE_VERDICT_OK)
        return FLOE_FAIL(context, FLOE_FAILED, "@shortest on %s: %s", input->name, outcome.cause);
    return status;
}

floe_status floe_add_headroom(floe_context *context, const floe_case *input, double seconds,
                              floe_table *table) {
    if (floe_instance_puzzle(floe_instance_of(input))->search == NULL)
        return FLOE_OK;
    floe_answer answer;
    FLOE_TRY(floe_solve(context, floe_instance_of(input), FLOE_TUNED, &answer));
    const int64_t tuned = answer.length;
    floe_answer_free(context, &answer);

    const floe_budget budget = {.seconds = seconds, .stop = floe_is_interrupted};
    const double start = floe_now();
    floe_shortest best;
    FLOE_TRY(floe_solve_shortest(context, floe_instance_of(input), &budget, &best));
    const double taken = floe_now() - start;
    const int64_t moves = best.answer.length;
    const floe_status status = check_answer(context, input, &best.answer);
    floe_answer_free(context, &best.answer);
    FLOE_TRY(status);
    floe_table_row(
        table,
        FLOE_WORDS(input->name, floe_show_count((double)tuned).text,
                   floe_show_count((double)moves).text, show_excess("", tuned, moves).text,
                   floe_show_count((double)best.lower_bound).text,
                   best.proven ? "shortest" : show_excess("within ", moves, best.lower_bound).text,
                   floe_show_time(taken * 1e9).text));
    return floe_check_interrupt(context);
}
