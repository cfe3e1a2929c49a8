/* A gate's run: its verdict first, and then all that it compared. */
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

static void add_comparison(floe_case_chart *chart, const floe_gate_result *gate,
                           const floe_comparison *item) {
    const floe_gate_rows rows = floe_list_gate_rows(gate, item);
    FLOE_EACH (const floe_gate_row, from, rows.items, rows.count) {
        floe_case_row *row =
            floe_add_case_row(chart, item->case_name, chart->count >= FLOE_MOST_CASE_ROWS);
        row->alarming = from->fails;
        snprintf(row->figures[FLOE_CASE_RATIO].text, sizeof row->figures->text, "%s%.70s",
                 from->fails ? "FAIL: " : "", from->verdict.text);
        row->figures[FLOE_CASE_SECOND_RATIO] = from->ratio;
        row->figures[FLOE_CASE_COST] = from->figures;
        floe_add_dot(chart, (floe_dot){item->program != NULL ? item->program : "", from->estimate,
                                       item->level == FLOE_KERNEL});
    }
    free(rows.items);
}

static void put_chart(floe_page *page, const floe_gate_result *gate) {
    floe_case_chart chart = floe_case_chart_new(gate->measure, NULL);
    const bool timed = gate->measure->repeats == FLOE_NOISY;
    unsigned terms = timed ? FLOE_TERM_PAIRED : 0;
    chart.titles[FLOE_CASE_RATIO] = "verdict";
    chart.titles[FLOE_CASE_SECOND_RATIO] = "NEW / OLD";
    chart.titles[FLOE_CASE_COST] = "OLD -> NEW";
    /* With room on both sides, noise does not look like a change. */
    floe_axis_include(&chart.axis, 1.1);
    floe_axis_include(&chart.axis, 1 / 1.1);
    for (unsigned group = FLOE_REGRESSED; group <= FLOE_UNCHANGED; group *= 2) {
        for (size_t i = 0; i < gate->count; i++) {
            terms |= floe_terms_of_level(gate->comparisons[i].level);
            if (floe_gate_group_of(&gate->comparisons[i]) == group)
                add_comparison(&chart, gate, &gate->comparisons[i]);
        }
    }
    floe_put_case_chart(page, &chart);
    floe_buffer_printf(
        page->out,
        "<p class=\"note\">Each row is one measure, and the chart has its NEW / OLD. %s%s%s</p>\n",
        timed ? "For a time that is a paired ratio, and NEW's time is OLD's median times it. " : "",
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
