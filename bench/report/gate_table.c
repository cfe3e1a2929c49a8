#include "bench/report/gate_table.h"

#include "bench/report/gate_figures.h"

#include <math.h>
#include <stdlib.h>

/* Where the pace alone would seem at odds with the ratio, says how the two fit. */
static floe_figure qualify_pace(const floe_gate_result *gate, const floe_comparison *comparison) {
    const floe_estimate ratio = comparison->ratio;
    const double most = 1 + gate->threshold;
    const bool same = comparison->pace == FLOE_SAME;
    floe_figure words = {""};
    if (comparison->verdicts[FLOE_OLD] != FLOE_VERDICT_OK)
        words = (floe_figure){", OLD fails"};
    else if (comparison->slow_pairs > 0)
        snprintf(words.text, sizeof words.text, " in %zu of the runs; on average",
                 comparison->slow_pairs);
    else if (comparison->pace == FLOE_UNSURE && (comparison->suspect || ratio.low > most))
        words = (floe_figure){", looks slower"};
    else if (same && ratio.value > most && gate->measure->least_amount > 0)
        words = (floe_figure){" within the margin"};
    else if (same && (isfinite(ratio.low) ? ratio.low : ratio.value) < 1 / most)
        words = (floe_figure){" or better"};
    return words;
}

static void add_pace(floe_gate_rows *list, const floe_gate_result *gate,
                     const floe_comparison *comparison) {
    const floe_shift *shift = floe_find_shift(comparison, gate->measure);
    floe_gate_row *row = FLOE_APPEND(list->items, list->count);
    row->fails = comparison->pace == FLOE_SLOWER;
    snprintf(row->verdict.text, sizeof row->verdict.text, "%s%.60s",
             FLOE_PACE_NAMES[comparison->pace], qualify_pace(gate, comparison).text);
    row->estimate = comparison->ratio;
    row->ratio = floe_show_gate_ratio(comparison->ratio, gate->threshold);
    if (comparison->pairs > 0 &&
        (gate->measure->repeats == FLOE_NOISY || comparison->ratio.low < comparison->ratio.high))
        row->pairs = floe_show_count((double)comparison->pairs);
    if (shift != NULL)
        row->figures = floe_show_shift(shift, gate->threshold);
}

/* The measures that changed in one direction, but for the one that the pace speaks of. */
static void add_shifts(floe_gate_rows *list, const floe_gate_result *gate,
                       const floe_comparison *comparison, int harm) {
    const bool paced = comparison->pace == FLOE_SLOWER || comparison->pace == FLOE_FASTER;
    for (size_t i = 0; i < comparison->shift_count; i++) {
        const floe_shift *shift = &comparison->shifts[i];
        if (shift->harm != harm || (paced && shift->kind == gate->measure))
            continue;
        const floe_estimate ratio = {shift->after / shift->before, NAN, NAN};
        *FLOE_APPEND(list->items, list->count) =
            (floe_gate_row){.fails = harm > 0,
                            .verdict = floe_name_shift(shift),
                            .estimate = ratio,
                            .ratio = floe_show_gate_ratio(ratio, 0),
                            .figures = floe_show_shift(shift, 0)};
    }
}

floe_gate_rows floe_list_gate_rows(const floe_gate_result *gate,
                                   const floe_comparison *comparison) {
    floe_gate_rows list = {0};
    const floe_verdict new = comparison->verdicts[FLOE_NEW];
    if (new != FLOE_VERDICT_OK ||
        (comparison->pace == FLOE_REMOVED && floe_is_regression(comparison))) {
        floe_gate_row *row = FLOE_APPEND(list.items, list.count);
        row->fails = true;
        snprintf(row->verdict.text, sizeof row->verdict.text, "%s%s",
                 new != FLOE_VERDICT_OK ? FLOE_VERDICT_NAMES[new] : "missing",
                 comparison->verdicts[FLOE_OLD] != FLOE_VERDICT_OK ? ", OLD fails too" : "");
        return list;
    }
    if (comparison->pace == FLOE_SLOWER)
        add_pace(&list, gate, comparison);
    add_shifts(&list, gate, comparison, 1);
    add_shifts(&list, gate, comparison, -1);
    const bool says_nothing = comparison->pace == FLOE_SAME && isnan(comparison->ratio.value);
    if (comparison->pace != FLOE_SLOWER && (list.count == 0 || !says_nothing))
        add_pace(&list, gate, comparison);
    return list;
}

floe_gate_group floe_gate_group_of(const floe_comparison *comparison) {
    bool changed = comparison->pace != FLOE_SAME;
    for (size_t i = 0; i < comparison->shift_count; i++)
        changed |= comparison->shifts[i].harm != 0;
    return floe_is_regression(comparison) ? FLOE_REGRESSED
           : changed                      ? FLOE_NOTABLE
                                          : FLOE_UNCHANGED;
}

floe_table floe_gate_groups_table(const floe_gate_result *gate, unsigned groups) {
    bool levels_differ = false;
    bool has_interval = false;
    for (size_t i = 0; i < gate->count; i++) {
        const floe_estimate ratio = gate->comparisons[i].ratio;
        levels_differ |= gate->comparisons[i].level != gate->comparisons[0].level;
        has_interval |= isfinite(ratio.high - ratio.low) && ratio.low < ratio.high;
    }
    floe_table table =
        floe_table_new("lnlllrr", FLOE_WORDS("", "case", "level", "verdict",
                                             has_interval ? "NEW / OLD (95%)" : "NEW / OLD",
                                             "pairs", "OLD -> NEW"));
    for (unsigned group = FLOE_REGRESSED; group <= FLOE_UNCHANGED; group *= 2) {
        for (size_t i = 0; (groups & group) != 0 && i < gate->count; i++) {
            const floe_comparison *comparison = &gate->comparisons[i];
            if (floe_gate_group_of(comparison) != group)
                continue;
            const floe_gate_rows list = floe_list_gate_rows(gate, comparison);
            FLOE_EACH (const floe_gate_row, row, list.items, list.count)
                floe_table_row(&table,
                               FLOE_WORDS(row->fails ? "FAIL" : "", comparison->case_name,
                                          levels_differ ? FLOE_LEVEL_NAMES[comparison->level] : "",
                                          row->verdict.text, row->ratio.text, row->pairs.text,
                                          row->figures.text));
            free(list.items);
        }
    }
    return table;
}

floe_table floe_gate_table(const floe_gate_result *gate, bool changes_only) {
    return floe_gate_groups_table(gate, FLOE_REGRESSED | FLOE_NOTABLE |
                                            (changes_only ? 0U : FLOE_UNCHANGED));
}

floe_table floe_hotspots_table(const floe_gate_result *gate) {
    floe_table table =
        floe_table_new("nrlrrn", FLOE_WORDS("case", "cycles, estimated", "mostly from",
                                            "instructions", "OLD -> NEW", "function"));
    for (size_t i = 0; i < gate->hotspot_count; i++) {
        const floe_hotspot *hotspot = &gate->hotspots[i];
        const floe_shift shift = {floe_measure_kind_of("instructions"), hotspot->before,
                                  hotspot->after, 0};
        char *change = floe_format("%s%s", hotspot->after > hotspot->before ? "+" : "",
                                   floe_show_count(hotspot->after - hotspot->before).text);
        char *cycles = floe_format("%s%s", hotspot->cycles > 0 ? "+" : "",
                                   floe_show_count(hotspot->cycles).text);
        floe_table_row(&table, FLOE_WORDS(hotspot->case_name, hotspot->cause != NULL ? cycles : "",
                                          hotspot->cause != NULL ? hotspot->cause : "", change,
                                          floe_show_shift(&shift, 0).text, hotspot->function));
        free(change);
        free(cycles);
    }
    return table;
}

char *floe_describe_comparison(const floe_gate_result *gate, const floe_comparison *comparison) {
    const floe_gate_rows list = floe_list_gate_rows(gate, comparison);
    floe_buffer line = {0};
    for (size_t i = 0; i < list.count; i++)
        floe_buffer_printf(&line, "%s%s%s%s", i > 0 ? ", " : "", list.items[i].verdict.text,
                           list.items[i].ratio.text[0] != '\0' ? " " : "",
                           list.items[i].ratio.text);
    free(list.items);
    return line.bytes;
}
