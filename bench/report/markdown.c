#include "bench/history/summary.h"
#include "bench/report/gate_comment.h"
#include "bench/report/headline.h"
#include "bench/report/report.h"
#include "bench/report/results_table.h"

#include <stdlib.h>

enum { MOST_CHANGES = 20 };

static void put_table(floe_table table, floe_buffer *out) {
    if (floe_table_has_rows(&table)) {
        floe_buffer_put(out, "\n");
        floe_table_markdown(&table, out);
    }
    floe_table_free(&table);
}

static void put_changes(const floe_history *history, floe_buffer *out) {
    const floe_findings findings = floe_list_findings(history);
    const size_t shown = FLOE_MAX(findings.pressing, MOST_CHANGES);
    char *standing = floe_describe_standing(history);
    floe_buffer_printf(out, "## What changed\n\n**%s**\n", standing);
    free(standing);
    put_table(floe_findings_table(history, &findings, shown), out);
    if (findings.count > shown)
        floe_buffer_printf(out, "\n`floe history --json` lists %zu older changes too.\n",
                           findings.count - shown);
    floe_buffer_put(out, "\n");
    free(findings.items);
}

static void put_headline(const floe_run *run, floe_buffer *out) {
    floe_words sentences = floe_headline(run);
    for (size_t i = 0; i < sentences.count; i++) {
        floe_buffer_put(out, i == 0 ? "**" : "");
        floe_put_markdown(out, sentences.items[i]);
        floe_buffer_put(out, i == 0 ? "**\n\n" : "\n\n");
    }
    floe_words_free(&sentences);
}

static void put_rankings(const floe_run *run, floe_buffer *out) {
    floe_rankings rankings = floe_rank(run);
    for (size_t i = 0; i < rankings.count; i++) {
        const floe_ranking *ranking = &rankings.items[i];
        /* The headline has said all that there is to say of two. */
        if (ranking->ranked <= 2)
            continue;
        floe_buffer_printf(out, "\n%s\n", floe_ranking_caption(ranking).text);
        put_table(floe_ranking_table(ranking), out);
    }
    floe_rankings_free(&rankings);
}

void floe_report_markdown(const floe_report *report, floe_buffer *out) {
    const bool has_history = report->history.run_count > 0;
    if (!has_history && report->latest->gate != NULL) {
        floe_put_gate_comment(out, report->latest);
        return;
    }
    put_headline(report->latest, out);
    if (has_history)
        put_changes(&report->history, out);
    floe_buffer_put(out, has_history ? "## Latest results\n" : "## Benchmark results\n");
    for (size_t i = 0; i < report->latest_count; i++) {
        const floe_run *run = &report->latest[i];
        floe_buffer_put(out, "\n");
        if (run->gate != NULL) {
            floe_put_gate_comment(out, run);
            continue;
        }
        char *facts = floe_describe_run(run);
        floe_put_markdown(out, facts);
        floe_buffer_put(out, "\n");
        free(facts);
        put_table(floe_failures_table(run), out);
        put_rankings(run, out);
        put_table(floe_results_table(run), out);
        put_table(floe_growth_table(run, 3), out);
        put_table(floe_counters_table(run), out);
    }
}
