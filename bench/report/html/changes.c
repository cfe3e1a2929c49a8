/* What a history found: its verdict, and the changes, each with a link to its trend. */
#include "bench/history/outcome.h"
#include "bench/history/summary.h"
#include "bench/report/html/markup.h"
#include "bench/report/html/sections.h"
#include "support/json.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CHANGES = 5, MOST_CHANGES = 100, MOST_SKIPPED = 30 };

const char *floe_class_of_tone(floe_tone tone) {
    static const char *const CLASSES[] = {
        [FLOE_STANDING] = "worse", [FLOE_UNCONFIRMED] = "doubt", [FLOE_WORSE] = "worse",
        [FLOE_BETTER] = "better",  [FLOE_NEUTRAL] = "neutral",   [FLOE_TOLERATED] = "neutral",
        [FLOE_RETIRED] = "neutral"};
    return CLASSES[tone];
}

static void put_findings(floe_page *page, const floe_history *history,
                         const floe_findings *findings, size_t most) {
    floe_buffer *out = page->out;
    const floe_findings shown = {findings->items, FLOE_MIN(findings->count, most), 0};
    floe_table table = floe_findings_table(history, &shown, most);
    unsigned terms = 0;
    floe_buffer_put(out, "<ul class=\"list\">\n");
    for (size_t i = 0; i < shown.count; i++) {
        char *const *cells = table.cells.items + (i + 1) * strlen(table.alignment);
        const floe_benchmark_history *benchmark = shown.items[i].benchmark;
        terms |= floe_terms_of_benchmark(page, benchmark);
        floe_put_html(out, "<li data-name=\"", benchmark->name, " ");
        for (size_t column = FLOE_FINDING_SINCE; column <= FLOE_FINDING_SUBJECT; column++)
            floe_put_html(out, "",
                          column == FLOE_FINDING_MACHINE ? benchmark->machine : cells[column], " ");
        floe_buffer_printf(out, "%s\"><b class=\"%s\">%s %s</b> <a href=\"#t%td\">",
                           cells[FLOE_FINDING_TONE], floe_class_of_tone(shown.items[i].tone),
                           cells[FLOE_FINDING_TONE], cells[FLOE_FINDING_CHANGE],
                           benchmark - history->benchmarks);
        floe_put_name(page, "", benchmark->name, "</a> ");
        char *detail = floe_format(
            "%s: %s \xe2\x86\x92 %s, a %s since %s %s%s%s", cells[FLOE_FINDING_MEASURE],
            cells[FLOE_FINDING_BEFORE], cells[FLOE_FINDING_AFTER], cells[FLOE_FINDING_KIND],
            cells[FLOE_FINDING_SINCE], cells[FLOE_FINDING_SUBJECT],
            cells[FLOE_FINDING_MACHINE][0] != '\0' ? ", on " : "", cells[FLOE_FINDING_MACHINE]);
        floe_put_html(out, "<small>", detail, "</small></li>\n");
        free(detail);
    }
    floe_buffer_put(out, "</ul>\n");
    if (findings->count > shown.count)
        floe_buffer_printf(out, "<p class=\"note\">These are the first %zu of %s changes. %s</p>\n",
                           shown.count, floe_show_count((double)findings->count).text,
                           most == FIRST_CHANGES
                               ? "<a href=\"#s1\">See more.</a>"
                               : "The trends show the others, and <code>floe history --json</code> "
                                 "lists them.");
    /* A benchmark's name does not say "process". */
    floe_define_terms(page, terms & ~(unsigned)FLOE_TERM_PROCESS);
    floe_table_free(&table);
}

void floe_html_standing(floe_page *page, const floe_history *history,
                        const floe_findings *findings) {
    static const char *const CLASSES[] = {[FLOE_HISTORY_REGRESSED] = "worse",
                                          [FLOE_HISTORY_UNCONFIRMED] = "doubt",
                                          [FLOE_HISTORY_NOT_COMPARED] = "neutral",
                                          [FLOE_HISTORY_CLEAR] = "better"};
    const floe_standing sum = floe_standing_of(history);
    const bool blind = sum.sights[FLOE_TOO_NOISY] + sum.sights[FLOE_TOO_FEW_RUNS] > 0;
    char *standing = floe_describe_standing(history);
    floe_buffer_printf(page->out, "<p class=\"verdict %s\">%s</p>\n",
                       sum.outcome == FLOE_HISTORY_CLEAR && blind ? "doubt" : CLASSES[sum.outcome],
                       standing);
    free(standing);
    if (findings->count > 0)
        put_findings(page, history, findings, FIRST_CHANGES);
    for (size_t i = 0; i < history->skipped.count && i < MOST_SKIPPED; i++) {
        /* A path need not be UTF-8. */
        json_t *cause = floe_json_text(history->skipped.items[i]);
        floe_put_html(page->out, "<p class=\"note\">Skipped ", json_string_value(cause), "</p>\n");
        json_decref(cause);
    }
}

void floe_html_changes(floe_page *page, const floe_history *history,
                       const floe_findings *findings) {
    if (findings->count <= FIRST_CHANGES)
        return;
    floe_open_section(page, "Changes");
    put_findings(page, history, findings, MOST_CHANGES);
    floe_buffer_put(page->out, "</section>\n");
}
