#include "bench/report/results_table.h"

#include "bench/report/ratios.h"
#include "bench/results/growth.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool share_a_case(const floe_result *a, const floe_result *b) {
    return a->level == b->level && strcmp(a->case_name, b->case_name) == 0;
}

double floe_share_of_solve(const floe_run *run, const floe_result *part) {
    if (part->role != FLOE_PHASE && part->role != FLOE_FLOOR)
        return NAN;
    FLOE_EACH (const floe_result, solve, run->results, run->count) {
        const size_t length = strlen(solve->program);
        const bool is_whole = part->role == FLOE_FLOOR
                                  ? solve->role == FLOE_CONTENDER
                                  : strncmp(part->program, solve->program, length) == 0 &&
                                        part->program[length] == '/';
        if (is_whole && share_a_case(solve, part))
            return floe_speedup(solve, part).value;
    }
    return NAN;
}

/* The median CPU time where it differs from the clock's; else NAN. */
static double notable_cpu_time(const floe_result *result) {
    /* The kernel's account of a process is too coarse to show a smaller difference. */
    const double least_ns = result->level == FLOE_PROCESS ? 1e6 : 0;
    const double clock = floe_median(floe_result_times(result));
    const double cpu = floe_median(&result->cpu_ns);
    return fabs(cpu - clock) > fmax(0.15 * clock, least_ns) ? cpu : NAN;
}

/* The reference, or else the fastest, among results `first` to `last` - 1. NULL if there is nothing
 * to compare. */
static const floe_result *find_yardstick(const floe_result *first, const floe_result *last) {
    const floe_result *best = NULL;
    size_t contenders = 0;
    for (const floe_result *result = first; result < last; result++) {
        if (!(floe_result_cost(result) > 0))
            continue;
        if (result->role == FLOE_REFERENCE)
            return result;
        if (result->role != FLOE_CONTENDER)
            continue;
        contenders++;
        best = best == NULL || floe_speedup(result, best).value > 1 ? result : best;
    }
    return contenders > 1 ? best : NULL;
}

static floe_figure show_with_margin(floe_estimate speedup, const floe_measure_kind *measure) {
    const floe_figure margin = floe_show_margin(speedup);
    floe_figure figure;
    snprintf(figure.text, sizeof figure.text, "%.50s%s%.25s",
             floe_show_speedup(speedup.value, measure).text, margin.text[0] != '\0' ? " " : "",
             margin.text);
    return figure;
}

static floe_figure show_standing(const floe_run *run, const floe_result *result,
                                 const floe_result *yardstick) {
    floe_figure figure = {""};
    const double share = floe_share_of_solve(run, result);
    if (result->verdict != FLOE_VERDICT_OK || run->gate != NULL)
        snprintf(figure.text, sizeof figure.text, "%s", FLOE_VERDICT_NAMES[result->verdict]);
    else if (isnan(floe_result_cost(result)))
        return (floe_figure){"ok, not timed"};
    else if (!isnan(share))
        snprintf(figure.text, sizeof figure.text, "%.40s of the solve",
                 floe_show_share(share).text);
    else if (result == yardstick && result->role == FLOE_REFERENCE)
        return (floe_figure){"reference"};
    else if (result == yardstick)
        return floe_cost_measure(result)->sampled ? (floe_figure){"fastest"}
                                                  : (floe_figure){"fewest"};
    else if (yardstick != NULL)
        return show_with_margin(floe_speedup(result, yardstick), floe_cost_measure(result));
    else
        return (floe_figure){"ok"};
    return figure;
}

/* The median of counts that vary has a mark. */
static floe_figure show_count_of(const floe_result *result, const char *measure) {
    floe_figure figure;
    snprintf(figure.text, sizeof figure.text, "%s%.60s",
             floe_result_varies(result, floe_measure_kind_of(measure)) ? "~" : "",
             floe_show_count(floe_result_get(result, measure)).text);
    return figure;
}

/* A gate gives NEW the time that its paired ratio implies, and one page must not have two. */
static double time_of(const floe_run *run, const floe_result *result) {
    const floe_comparison *comparison = floe_comparison_of(run, result);
    const floe_measure_kind *time = floe_measure_kind_of(FLOE_TIME_MEASURE);
    const floe_shift *shift = comparison != NULL ? floe_find_shift(comparison, time) : NULL;
    return shift != NULL && !isnan(shift->after) ? shift->after : floe_result_figure(result, time);
}

static void add_result(floe_table *table, const floe_run *run, const floe_result *result,
                       const floe_result *yardstick, const char *case_name, const char *level,
                       const floe_words *metrics) {
    const double moves = floe_result_get(result, "moves");
    const double bound = floe_result_get(result, "lower_bound");
    floe_figure memory_share = {""};
    floe_figure moves_share = {""};
    floe_figure over_bound = {""};
    if (yardstick == NULL || yardstick->role != FLOE_REFERENCE) {
        over_bound = floe_show_ratio(moves == bound ? 1 : moves / bound);
    } else if (result->role == FLOE_CONTENDER) {
        const double theirs = floe_result_get(yardstick, "moves");
        memory_share = floe_show_share(floe_result_memory(result) / floe_result_memory(yardstick));
        moves_share = floe_show_share(moves == theirs ? 1 : moves / theirs);
    }
    floe_words row = {0};
    floe_words_add_all(&row, FLOE_WORDS(case_name, level, result->program,
                                        floe_show_time(time_of(run, result)).text,
                                        floe_show_time(notable_cpu_time(result)).text,
                                        show_count_of(result, "instructions").text,
                                        show_standing(run, result, yardstick).text,
                                        floe_show_bytes(floe_result_memory(result)).text,
                                        memory_share.text, show_count_of(result, "moves").text,
                                        moves_share.text, over_bound.text));
    for (size_t i = 0; i < metrics->count; i++)
        floe_words_add(&row, show_count_of(result, metrics->items[i]).text);
    floe_table_row(table, floe_words_list(&row));
    floe_words_free(&row);
}

floe_table floe_results_table(const floe_run *run) {
    const floe_result *results = run->results;
    bool has_kernels = false;
    for (size_t i = 0; i < run->count; i++)
        has_kernels |= results[i].level == FLOE_KERNEL;
    /* Beside a gate's verdicts, "ok" must not read as one of them. */
    floe_words titles = {0};
    floe_words metrics = {0};
    floe_words_add_all(&titles,
                       FLOE_WORDS("case", "level", "program", "time", "CPU time", "instructions",
                                  run->gate != NULL ? "answer" : "result", "memory", "of reference",
                                  "moves", "of reference", "/ bound"));
    for (size_t i = 0; floe_measure_at(i) != NULL; i++) {
        if (floe_measure_at(i)->is_metric) {
            floe_words_add(&metrics, floe_measure_at(i)->name);
            floe_words_add(&titles, floe_measure_at(i)->name);
        }
    }
    floe_table table = floe_table_new("nlnrrrlr", floe_words_list(&titles));
    for (size_t first = 0, last = 0; first < run->count; first = last) {
        while (last < run->count && share_a_case(&results[first], &results[last]))
            last++;
        const floe_result *yardstick = find_yardstick(results + first, results + last);
        const bool new_case =
            first == 0 || strcmp(results[first].case_name, results[first - 1].case_name) != 0;
        for (size_t i = first; i < last; i++)
            add_result(&table, run, &results[i], yardstick,
                       new_case && i == first ? results[i].case_name : "",
                       has_kernels && i == first ? FLOE_LEVEL_NAMES[results[i].level] : "",
                       &metrics);
    }
    floe_words_free(&metrics);
    floe_words_free(&titles);
    return table;
}

floe_table floe_ranking_table(const floe_ranking *ranking) {
    floe_table table = floe_table_new(
        "lnrrllrrl",
        FLOE_WORDS("rank", "program", "mean score", ranking->measure->title, "beside the first",
                   "95% interval", "memory", "total moves", "fails with"));
    const floe_placing *places = ranking->places;
    for (size_t i = 0; ranking->ranked > 1 && i < ranking->ranked; i++) {
        const bool tied = (i > 0 && places[i - 1].rank == places[i].rank) ||
                          (i + 1 < ranking->ranked && places[i + 1].rank == places[i].rank);
        const double speedup = floe_mean_speedup(ranking, &places[i], places).value;
        const floe_estimate lead = speedup > 1 ? floe_mean_speedup(ranking, &places[i], places)
                                               : floe_mean_speedup(ranking, places, &places[i]);
        char *rank = floe_format("%zu%s", places[i].rank, tied ? "=" : "");
        char *interval = floe_format("%s to %s", floe_show_factor(lead.low).text,
                                     floe_show_factor(lead.high).text);
        floe_table_row(
            &table,
            FLOE_WORDS(
                rank, places[i].program, floe_show_count(places[i].score).text,
                ranking->measure->show(places[i].cost).text,
                i > 0 ? floe_show_speedup(speedup, ranking->measure).text : "",
                isfinite(lead.low) && lead.high > lead.low ? interval : "",
                floe_show_bytes(places[i].memory).text, floe_show_count(places[i].moves).text,
                places[i].failure != NULL ? FLOE_VERDICT_NAMES[places[i].failure->verdict] : ""));
        free(rank);
        free(interval);
    }
    return table;
}

floe_figure floe_ranking_caption(const floe_ranking *ranking) {
    floe_figure caption;
    snprintf(caption.text, sizeof caption.text, "Ranking by the %s over %zu case%s%s:",
             ranking->ranked > 0 && !isnan(ranking->places->score) ? "mean score"
                                                                   : "geometric mean",
             ranking->counted, FLOE_PLURAL(ranking->counted),
             ranking->level == FLOE_KERNEL ? " at kernel level" : "");
    return caption;
}

floe_table floe_growth_table(const floe_run *run, size_t least_sizes) {
    floe_table table =
        floe_table_new("nnlrl", FLOE_WORDS("cases", "program", "grows as", "start-up", "note"));
    floe_curves curves = floe_list_curves(run);
    const char *family = "";
    for (size_t i = 0; i < curves.count; i++) {
        const floe_curve *curve = &curves.items[i];
        const floe_growth *growth = &curve->growth;
        if (growth->sizes < least_sizes)
            continue;
        const floe_measure_kind *measure = floe_cost_measure(curve->points->result);
        char *doubt = floe_format("poor fit: %s", growth->doubt != NULL ? growth->doubt : "");
        floe_table_row(&table,
                       FLOE_WORDS(strcmp(family, curve->family) != 0 ? curve->family : "",
                                  curve->program, floe_show_growth(growth, curve->in_cells).text,
                                  measure->show(growth->start_up > 0 ? growth->start_up : NAN).text,
                                  growth->doubt != NULL ? doubt : ""));
        free(doubt);
        family = curve->family;
    }
    floe_curves_free(&curves);
    return table;
}

size_t floe_list_failures(const floe_run *run, floe_buffer *out) {
    size_t failures = 0;
    for (size_t i = 0; i < run->count; i++) {
        const floe_result *result = &run->results[i];
        if (result->verdict == FLOE_VERDICT_OK)
            continue;
        char *line = floe_format("%s on %s: %s%s%s", result->program, result->case_name,
                                 FLOE_VERDICT_NAMES[result->verdict], result->cause ? ": " : "",
                                 result->cause != NULL ? result->cause : "");
        floe_buffer_put(out, failures++ == 0 ? "\n" : "");
        floe_put_plain(out, line);
        floe_buffer_put(out, "\n");
        free(line);
    }
    return failures;
}
