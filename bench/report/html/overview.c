/* A run's answer on one screen: the headline, the ranking, and a row for each case. */
#include "bench/report/headline.h"
#include "bench/report/html/case_chart.h"
#include "bench/report/html/markup.h"
#include "bench/report/html/sections.h"
#include "bench/report/html/tables.h"
#include "bench/report/ratios.h"
#include "bench/report/results_table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void put_headline(const floe_page *page, const floe_run *run) {
    floe_words sentences = floe_headline(run);
    floe_put_name(page, "<p class=\"headline\">", sentences.items[0], "</p>\n");
    for (size_t i = 1; i < sentences.count; i++)
        floe_put_name(page, i == 1 ? "<p class=\"rest\">" : "", sentences.items[i],
                      i + 1 == sentences.count ? "</p>\n" : "\n");
    floe_words_free(&sentences);
}

static void fill_figures(floe_figure *figures, const floe_result *result) {
    if (result == NULL)
        return;
    figures[FLOE_CASE_COST] = floe_cost_measure(result)->show(floe_result_cost(result));
    figures[FLOE_CASE_MEMORY] = floe_show_bytes(floe_result_memory(result));
    figures[FLOE_CASE_MOVES] = floe_show_count(floe_result_get(result, "moves"));
    if (result->verdict != FLOE_VERDICT_OK)
        snprintf(figures[FLOE_CASE_COST].text, sizeof figures->text, "%s",
                 FLOE_VERDICT_NAMES[result->verdict]);
}

/* The program that the figures speak of: the fastest that is not the base. */
static const floe_placing *leader_of(const floe_ranking *ranking) {
    return ranking->places + (ranking->places == ranking->base);
}

/* Adds a dot for each program, and returns the leader's speed-up in words. */
static floe_figure add_dots(floe_case_chart *chart, const floe_ranking *ranking, size_t index,
                            bool hollow) {
    const floe_result *base = ranking->base->results[index];
    floe_figure words = {"no ratio"};
    FLOE_EACH (const floe_placing, place, ranking->places, ranking->ranked) {
        if (place == ranking->base || base == NULL || place->results[index] == NULL)
            continue;
        const floe_estimate speedup = floe_speedup(place->results[index], base);
        floe_add_dot(chart, (floe_dot){place->program, speedup, hollow});
        if (place == leader_of(ranking) && speedup.value > 0)
            words = floe_show_speedup(speedup.value, ranking->measure);
    }
    return words;
}

/* `kernels` ranks the same programs in process, and may be NULL. */
static void add_ranking(floe_case_chart *chart, const floe_ranking *ranking,
                        const floe_ranking *kernels, size_t room) {
    const floe_placing *leader = leader_of(ranking);
    for (size_t i = 0; i < ranking->case_count; i++) {
        floe_case_row *row = floe_add_case_row(chart, ranking->cases[i], i >= FLOE_MAX(room, 1));
        if (i == 0)
            row->heading = floe_format("%s%s%s beside %s (small print), as a %s",
                                       ranking->group != NULL ? ranking->group : "",
                                       ranking->group != NULL ? ": " : "", leader->program,
                                       ranking->base->program, FLOE_LEVEL_NAMES[ranking->level]);
        row->alarming =
            leader->results[i] != NULL && leader->results[i]->verdict != FLOE_VERDICT_OK;
        fill_figures(row->figures, leader->results[i]);
        fill_figures(row->asides, ranking->base->results[i]);
        row->figures[FLOE_CASE_RATIO] = add_dots(chart, ranking, i, false);
        for (size_t k = 0; kernels != NULL && k < kernels->case_count; k++)
            if (strcmp(kernels->cases[k], ranking->cases[i]) == 0)
                row->figures[FLOE_CASE_SECOND_RATIO] = add_dots(chart, kernels, k, true);
    }
}

static bool is_kernel_twin(const floe_rankings *rankings, size_t index) {
    if (index == 0 || index >= rankings->count)
        return false;
    const floe_ranking *kernels = &rankings->items[index];
    const floe_ranking *processes = kernels - 1;
    return kernels->level == FLOE_KERNEL && processes->level == FLOE_PROCESS &&
           floe_same_group(kernels, processes) && kernels->ranked == 2 && processes->ranked == 2 &&
           strcmp(kernels->base->program, processes->base->program) == 0 &&
           strcmp(leader_of(kernels)->program, leader_of(processes)->program) == 0;
}

static void put_speedups(floe_page *page, const floe_rankings *rankings, size_t groups) {
    floe_case_chart chart = floe_case_chart_new(rankings->items->measure, NULL);
    unsigned terms = FLOE_TERM_PAIRED;
    bool hollow = false;
    for (size_t i = 0; i < rankings->count; i++) {
        const floe_ranking *ranking = &rankings->items[i];
        if (ranking->ranked < 2)
            continue;
        terms |= floe_terms_of_level(ranking->level);
        hollow |= is_kernel_twin(rankings, i);
        if (is_kernel_twin(rankings, i))
            continue;
        if (ranking->ranked > 2) {
            floe_put_html(page->out, "<p class=\"note\">", floe_ranking_caption(ranking).text,
                          "</p>\n");
            floe_put_html_table(page, floe_ranking_table(ranking), 2);
        }
        add_ranking(&chart, ranking, is_kernel_twin(rankings, i + 1) ? ranking + 1 : NULL,
                    FLOE_MOST_CASE_ROWS / groups);
    }
    floe_put_case_chart(page, &chart);
    floe_buffer_printf(page->out,
                       "<p class=\"note\">A dot is a program's speed-up, %s, on a logarithmic "
                       "scale: further right is better.%s</p>\n",
                       rankings->items->measure->sampled ? "a paired ratio" : "in instructions",
                       hollow ? " A ring is its speed-up as a kernel." : "");
    floe_define_terms(
        page, rankings->items->measure->sampled ? terms : terms & ~(unsigned)FLOE_TERM_PAIRED);
}

/* Where no two programs share a case, as in an import, the costs themselves are drawn. */
static void put_costs(floe_page *page, const floe_run *run) {
    const floe_measure_kind *measure = floe_measure_at(0);
    for (size_t i = run->count; i-- > 0;)
        if (floe_result_cost(&run->results[i]) > 0)
            measure = floe_cost_measure(&run->results[i]);
    floe_case_chart chart = floe_case_chart_new(measure, measure);
    floe_words names = {0};
    unsigned terms = 0;
    for (size_t i = 0; i < run->count; i++) {
        const floe_result *result = &run->results[i];
        char *name = floe_result_name(result);
        floe_words_add(&names, name);
        free(name);
        floe_case_row *row = floe_add_case_row(&chart, names.items[i], i >= FLOE_MOST_CASE_ROWS);
        row->alarming = result->verdict != FLOE_VERDICT_OK;
        fill_figures(row->figures, result);
        if (floe_cost_measure(result) == measure)
            floe_add_dot(&chart,
                         (floe_dot){result->program, {floe_result_cost(result), NAN, NAN}, false});
        terms |= floe_terms_of_result(result);
    }
    floe_put_case_chart(page, &chart);
    floe_define_terms(page, terms);
    floe_words_free(&names);
}

void floe_html_overview(floe_page *page, const floe_run *run) {
    floe_rankings rankings = floe_rank(run);
    size_t groups = 0;
    for (size_t i = 0; i < rankings.count; i++)
        groups += rankings.items[i].ranked > 1 && !is_kernel_twin(&rankings, i);
    put_headline(page, run);
    if (groups > 0)
        put_speedups(page, &rankings, groups);
    else
        put_costs(page, run);
    floe_rankings_free(&rankings);
}
