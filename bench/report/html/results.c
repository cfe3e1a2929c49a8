/* Every result of a run, case by case, with the spread of its times. */
#include "bench/report/html/markup.h"
#include "bench/report/html/sections.h"
#include "bench/report/html/tables.h"
#include "bench/report/results_table.h"

#include <string.h>

/* Past the first strips a row has its figures alone, which keeps the page light. */
enum { MOST_STRIPS = 500, MOST_DOTS = 21 };

/* floe_results_table starts with the case, the level and the program. */
enum { NAME_COLUMNS = 3 };

static size_t case_end(const floe_run *run, size_t first) {
    const floe_result *results = run->results;
    size_t end = first + 1;
    /* Neighbours without a program's name, as in an import, are shown side by side too. */
    while (end < run->count && results[end].level == results[first].level &&
           (strcmp(results[end].case_name, results[first].case_name) == 0 ||
            (results[end].program[0] == '\0' && results[first].program[0] == '\0')))
        end++;
    return end;
}

static double strip_x(const floe_axis *axis, const floe_samples *times, double fraction) {
    return 4 + 292 * floe_axis_place(axis, floe_quantile(times, fraction));
}

static void put_strip(floe_buffer *out, const floe_axis *axis, const floe_samples *times,
                      const char *colour) {
    const size_t dots = FLOE_MIN(times->count, MOST_DOTS);
    const double left = strip_x(axis, times, 0.25);
    floe_buffer_printf(
        out,
        "<svg class=\"strip %s\" viewBox=\"0 0 300 18\" role=\"img\" aria-label=\"%zu "
        "samples\"><path class=\"grid\" d=\"M4 9H296\"/><path class=\"box\" "
        "d=\"M%.0f 2H%.0fV16H%.0fzM%.0f 0V18\"/><path class=\"dots\" d=\"",
        colour, times->count, left, strip_x(axis, times, 0.75), left, strip_x(axis, times, 0.5));
    for (size_t i = 0; i < dots; i++)
        floe_buffer_printf(out, "M%.0f %zuh0",
                           strip_x(axis, times, (double)i / (double)FLOE_MAX(dots - 1, 1)),
                           5 + (i * 2 + 2) % 5 * 2);
    floe_buffer_put(out, "\"/></svg>");
}

static void put_case(const floe_page *page, const floe_run *run, const floe_table *table,
                     uint64_t columns, size_t first, size_t end) {
    floe_buffer *out = page->out;
    const bool named = run->results[first].program[0] != '\0';
    floe_axis axis = floe_axis_new(true);
    for (size_t i = first; i < end; i++) {
        const floe_samples *times = floe_result_times(&run->results[i]);
        for (size_t k = 0; k < times->count; k++)
            floe_axis_include(&axis, times->values[k]);
    }
    const char *title = named ? run->results[first].case_name : "";
    const char *level = FLOE_LEVEL_NAMES[run->results[first].level];
    floe_put_html(out, "<tbody data-name=\"", title, " ");
    floe_buffer_printf(out, "%s\"><tr><th colspan=\"%zu\">", level, strlen(table->alignment));
    floe_put_name(page, "", title, " <small>");
    floe_buffer_put(out, level);
    if (axis.low < axis.high && first < MOST_STRIPS)
        floe_buffer_printf(out, ", samples from %s to %s", floe_show_time(axis.low).text,
                           floe_show_time(axis.high).text);
    floe_buffer_put(out, "</small></th></tr>\n");
    for (size_t i = first; i < end; i++) {
        const floe_result *result = &run->results[i];
        const char *name = named ? result->program : result->case_name;
        floe_put_html(out, "<tr data-name=\"", name,
                      result->verdict == FLOE_VERDICT_OK ? "\">" : " failing\" class=\"worse\">");
        floe_buffer_put(out, "<td class=\"name\">");
        if (named)
            floe_put_program(page, name);
        else
            floe_put_name(page, "", name, "");
        floe_buffer_put(out, "</td><td class=\"chart\">");
        if (floe_result_times(result)->count > 0 && i < MOST_STRIPS)
            put_strip(out, &axis, floe_result_times(result), floe_colour_of(page, result->program));
        floe_buffer_put(out, "</td>");
        floe_put_cells(page, table, i + 1, columns, NAME_COLUMNS);
        floe_buffer_put(out, "</tr>\n");
    }
    floe_buffer_put(out, "</tbody>\n");
}

static void put_results(floe_page *page, const floe_run *run) {
    floe_table table = floe_results_table(run);
    const uint64_t figures = floe_used_columns(&table) >> NAME_COLUMNS << NAME_COLUMNS;
    unsigned terms = 0;
    for (size_t i = 0; i < run->count; i++)
        terms |= floe_terms_of_result(&run->results[i]);
    floe_open_section(page, "Results");
    floe_buffer_put(page->out,
                    "<p class=\"note\">A time is a median. The samples are drawn on a logarithmic "
                    "scale, and a box holds their middle half.</p>\n");
    if (run->gate != NULL && run->gate->measure->sampled)
        floe_buffer_put(
            page->out,
            "<p class=\"note\">NEW's time is OLD's times the paired ratio, as above.</p>\n");
    floe_define_terms(page, terms);
    floe_buffer_put(
        page->out,
        "<table><thead><tr><th class=\"name\">name</th><th class=\"chart\">samples</th>");
    floe_put_cells(page, &table, 0, figures, NAME_COLUMNS);
    floe_buffer_put(page->out, "</tr></thead>\n");
    for (size_t first = 0, end = 0; first < run->count; first = end) {
        end = case_end(run, first);
        put_case(page, run, &table, figures, first, end);
    }
    floe_buffer_put(page->out, "</table></section>\n");
    floe_table_free(&table);
}

static void put_table_section(floe_page *page, const char *title, floe_table table, size_t names) {
    const bool shown = floe_table_has_rows(&table);
    if (shown)
        floe_open_section(page, title);
    floe_put_html_table(page, table, names);
    floe_buffer_put(page->out, shown ? "</section>\n" : "");
}

void floe_html_failures(floe_page *page, const floe_run *run) {
    put_table_section(page, "Failures", floe_failures_table(run), 1);
}

void floe_html_results(floe_page *page, const floe_run *run) {
    if (run->count > 0)
        put_results(page, run);
}

void floe_html_counters(floe_page *page, const floe_run *run) {
    put_table_section(page, "Counters", floe_counters_table(run), 1);
}
