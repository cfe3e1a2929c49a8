/* The report as one page, which loads nothing and reads without its script: an index with a
 * filter box, then the answer, then the sections. */
#include "bench/report/html/markup.h"
#include "bench/report/html/sections.h"

#include <stdlib.h>

enum { MOST_MACHINES = 4 };

extern const floe_span FLOE_REPORT_STYLE;
extern const floe_span FLOE_REPORT_SCRIPT;

static void put_facts(floe_buffer *out, const char *before, const floe_run *run,
                      const char *after) {
    char *facts = floe_describe_run(run);
    floe_put_html(out, before, facts, after);
    free(facts);
}

/* What the filter finds all of a run's rows by. */
static void open_run(floe_buffer *out, const floe_run *run) {
    floe_put_html(out, "<div data-name=\"", run->machine != NULL ? run->machine : "", " ");
    floe_put_html(out, "", run->commit != NULL ? run->commit : "", "\">");
}

static void put_answer(floe_page *page, const floe_run *run) {
    if (run->gate != NULL)
        floe_html_verdict(page, run);
    else
        floe_html_overview(page, run);
}

static void put_first_screen(floe_page *page, const floe_report *report,
                             const floe_findings *findings) {
    floe_buffer *out = page->out;
    floe_buffer_put(out, "<header><h1>floe report");
    if (report->filter != NULL)
        floe_buffer_put(out, ", filtered");
    if (report->history.run_count == 0) {
        put_facts(out, " <small>\xc2\xb7 ", report->latest, "</small></h1>\n");
        open_run(out, report->latest);
    } else {
        floe_buffer_put(out, "</h1>\n");
        floe_html_standing(page, &report->history, findings);
        open_run(out, report->latest);
        put_facts(out, "<h2 class=\"latest\">The latest run <small>\xc2\xb7 ", report->latest,
                  "</small></h2>\n");
    }
    put_answer(page, report->latest);
    floe_buffer_put(out, "</div>");
    floe_explain_names(page);
    floe_buffer_put(out, "</header>\n");
}

static void put_sections(floe_page *page, const floe_report *report,
                         const floe_findings *findings) {
    /* First, since the first screen links to it as such. */
    floe_html_changes(page, &report->history, findings);
    floe_html_trends(page, &report->history);
    for (size_t i = 0; i < report->latest_count && i < MOST_MACHINES; i++) {
        const floe_run *run = &report->latest[i];
        open_run(page->out, run);
        if (report->latest_count > 1) {
            char *title =
                floe_format("On %s", run->machine != NULL ? run->machine : "an unknown machine");
            floe_open_section(page, title);
            free(title);
            put_facts(page->out, "<p class=\"note\">Its latest run: ", run, "</p></section>\n");
        }
        if (i > 0)
            put_answer(page, run);
        floe_html_comparisons(page, run);
        floe_html_failures(page, run);
        floe_html_results(page, run);
        floe_html_growth(page, run);
        floe_html_counters(page, run);
        floe_buffer_put(page->out, "</div>\n");
    }
    if (report->latest_count > MOST_MACHINES)
        floe_buffer_printf(page->out,
                           "<p class=\"note\">The latest runs of %zu more machines are left out, "
                           "but their trends are here.</p>\n",
                           report->latest_count - MOST_MACHINES);
}

void floe_report_html(const floe_report *report, floe_buffer *out) {
    const floe_findings findings = floe_list_findings(&report->history);
    floe_page page = floe_page_new(report, out);
    floe_buffer sections = {0};
    floe_buffer_printf(out,
                       "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                       "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                       "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
                       "<title>floe report</title>\n<style>\n%s</style></head>\n<body><main>",
                       FLOE_REPORT_STYLE.bytes);
    /* The index comes first, but is known only after the sections. */
    page.out = &sections;
    put_first_screen(&page, report, &findings);
    put_sections(&page, report, &findings);
    floe_buffer_printf(
        out,
        "<nav aria-label=\"Index\"><div>%s</div><output id=\"tally\"></output>"
        "<input id=\"filter\" type=\"search\" placeholder=\"Filter: name, commit, machine\" "
        "aria-label=\"Filter\" hidden></nav>\n<div id=\"sections\">\n%s</div>"
        "</main>\n<script>\n%s</script></body></html>\n",
        floe_buffer_text(&page.index), floe_buffer_text(&sections), FLOE_REPORT_SCRIPT.bytes);
    floe_buffer_free(&sections);
    floe_page_free(&page);
    free(findings.items);
}
