/* The parts of the HTML report. One with nothing to show writes nothing. */
#ifndef FLOE_BENCH_REPORT_HTML_SECTIONS_H
#define FLOE_BENCH_REPORT_HTML_SECTIONS_H

#include "bench/history/findings.h"
#include "bench/report/html/page.h"
#include "bench/results/run.h"

/* The class that colours a finding. */
const char *floe_class_of_tone(floe_tone tone);

/* For the first screen. */
void floe_html_standing(floe_page *page, const floe_history *history,
                        const floe_findings *findings);
void floe_html_overview(floe_page *page, const floe_run *run);
void floe_html_verdict(floe_page *page, const floe_run *run);

/* Sections, which the index lists and the filter box searches. */
void floe_html_changes(floe_page *page, const floe_history *history, const floe_findings *findings);
void floe_html_trends(floe_page *page, const floe_history *history);
void floe_html_comparisons(floe_page *page, const floe_run *run);
void floe_html_failures(floe_page *page, const floe_run *run);
void floe_html_results(floe_page *page, const floe_run *run);
void floe_html_growth(floe_page *page, const floe_run *run);
void floe_html_counters(floe_page *page, const floe_run *run);

#endif
