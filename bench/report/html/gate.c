/* A gate's run: its verdict first, and then all that it compared. */
#include "bench/report/gate_figures.h"
#include "bench/report/gate_headline.h"
#include "bench/report/gate_table.h"
#include "bench/report/html/case_chart.h"
#include "bench/report/html/markup.h"
#include "bench/report/html/sections.h"
#include "bench/report/html/tables.h"

#include <math.h>
#include <stdlib.h>

/* The columns of floe_gate_table up to the level. */
enum { NAME_COLUMNS = 3 };

static void fill_shift(floe_case_row *row, floe_case_column column, const floe_shift *shift) {
    if (shift == NULL)
        return;
    row->figures[column] = shift->kind->show(shift->after);
    row->asides[column] = shift->kind->show(shift->before);
}

static void add_comparison(floe_case_chart *chart, const floe_gate_result *gate,
                           const floe_comparison *item) {
    floe_case_row *row = floe_add_case_row(chart, item->case_name);
    const char *memory = item->level == FLOE_KERNEL ? "heap_bytes" : "peak_rss_bytes";
    floe_words reasons = floe_regression_reasons(item);
    row->alarming = floe_is_regression(item);
    snprintf(row->figures[FLOE_CASE_RATIO].text, sizeof row->figures->text, "%s%s",
             row->alarming ? "FAIL: " : "",
             reasons.count > 0 ? reasons.items[0] : floe_comparison_verdict(item));
    floe_words_free(&reasons);
    row->figures[FLOE_CASE_SECOND_RATIO] =
        floe_show_gate_ratio((floe_estimate){item->ratio.value, NAN, NAN}, gate->threshold);
    fill_shift(row, FLOE_CASE_COST, floe_find_shift(item, gate->measure));
    fill_shift(row, FLOE_CASE_MEMORY, floe_find_shift(item, floe_measure_kind_of(memory)));
    fill_shift(row, FLOE_CASE_MOVES, floe_find_shift(item, floe_measure_kind_of("moves")));
    const floe_estimate speedup = {1 / item->ratio.value, 1 / item->ratio.high,
                                   1 / item->ratio.low};
    floe_add_dot(chart, (floe_dot){item->program != NULL ? item->program : "", speedup,
                                   item->level == FLOE_KERNEL});
}

static int urgency_of(const floe_comparison *item) {
    return floe_is_regression(item) ? 2 : item->pace != FLOE_SAME;
}

static void put_chart(floe_page *page, const floe_gate_result *gate) {
    floe_case_chart chart = floe_case_chart_new(gate->measure, NULL);
    const bool timed = gate->measure->repeats == FLOE_NOISY;
    unsigned terms = timed ? FLOE_TERM_PAIRED : 0;
    chart.titles[FLOE_CASE_RATIO] = "verdict";
    chart.titles[FLOE_CASE_SECOND_RATIO] = "NEW / OLD";
    /* With room on both sides, noise does not look like a change. */
    floe_axis_include(&chart.axis, 1.1);
    floe_axis_include(&chart.axis, 1 / 1.1);
    for (int urgency = 2; urgency >= 0; urgency--) {
        for (size_t i = 0; i < gate->count; i++) {
            if (urgency_of(&gate->comparisons[i]) != urgency)
                continue;
            terms |= floe_terms_of_level(gate->comparisons[i].level);
            if (chart.count < FLOE_MOST_CASE_ROWS)
                add_comparison(&chart, gate, &gate->comparisons[i]);
        }
    }
    chart.left_out = gate->count - chart.count;
    floe_put_case_chart(page, &chart);
    floe_buffer_printf(page->out,
                       "<p class=\"note\">The figures are NEW's, with OLD's in small print. The "
                       "chart has NEW's speed-up%s: left of 1\xc3\x97 is worse. %s%s</p>\n",
                       timed ? ", a paired ratio" : "",
                       terms & FLOE_TERM_PROCESS ? "A dot is a process. " : "",
                       terms & FLOE_TERM_KERNEL ? "A ring is a kernel." : "");
    floe_define_terms(page, terms);
}

void floe_html_verdict(floe_page *page, const floe_run *run) {
    const floe_gate_result *gate = run->gate;
    floe_buffer *out = page->out;
    char *headline = floe_gate_headline(gate);
    static const char *const CLASSES[] = {"worse", "doubt", "better"};
    floe_buffer_printf(out, "<p class=\"verdict %s\">", CLASSES[floe_standing_of_gate(gate)]);
    floe_put_html(out, "", headline, "</p>\n");
    free(headline);
    if (gate->names[FLOE_OLD] != NULL && gate->names[FLOE_NEW] != NULL) {
        floe_put_html(out, "<p class=\"rest\"><b>OLD:</b> ", gate->names[FLOE_OLD], "<br>");
        floe_put_html(out, "<b>NEW:</b> ", gate->names[FLOE_NEW], "</p>\n");
    }
    for (size_t i = 0; i < gate->notes.count; i++)
        floe_put_html(out, "<p class=\"note\">", gate->notes.items[i], "</p>\n");
    if (gate->count > 0)
        put_chart(page, gate);
}

void floe_html_comparisons(floe_page *page, const floe_run *run) {
    if (run->gate == NULL || run->gate->count == 0)
        return;
    floe_open_section(page, "Comparisons");
    floe_put_html_table(page, floe_gate_table(run->gate, false), NAME_COLUMNS);
    floe_buffer_put(page->out, "</section>\n");
    if (run->gate->hotspot_count == 0)
        return;
    floe_open_section(page, "Functions");
    floe_put_html_table(page, floe_hotspots_table(run->gate), 1);
    floe_buffer_put(page->out, "</section>\n");
}
