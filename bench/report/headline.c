#include "bench/report/headline.h"

#include "bench/report/gate_headline.h"
#include "bench/report/ratios.h"
#include "bench/results/ranking.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* As in "on 10 cases of dominoes". */
static floe_figure show_scope(const floe_ranking *ranking) {
    floe_figure scope;
    snprintf(scope.text, sizeof scope.text, "on %zu case%s%s%.30s%s", ranking->counted,
             FLOE_PLURAL(ranking->counted), ranking->group != NULL ? " of " : "",
             ranking->group != NULL ? ranking->group : "",
             ranking->level == FLOE_KERNEL ? " as a kernel" : "");
    return scope;
}

static floe_figure show_interval(floe_estimate ratio) {
    floe_figure figure = {""};
    if (!isfinite(ratio.low))
        return (floe_figure){" (too few runs for an interval)"};
    if (ratio.high > ratio.low)
        snprintf(figure.text, sizeof figure.text, " (95%%: %.24s to %.24s)",
                 floe_show_factor(ratio.low).text, floe_show_factor(ratio.high).text);
    return figure;
}

static void say_alone(const floe_ranking *ranking, floe_words *out) {
    const floe_placing *place = ranking->places;
    const floe_result *least = NULL;
    const floe_result *most = NULL;
    for (size_t i = 0; i < ranking->case_count; i++) {
        const floe_result *result = place->results[i];
        if (!ranking->counts[i])
            continue;
        least = floe_result_cost(least) <= floe_result_cost(result) ? least : result;
        most = floe_result_cost(most) > floe_result_cost(result) ? most : result;
    }
    if (least == NULL || most == NULL)
        return;
    const char *unit = ranking->measure->sampled ? "" : " instructions";
    const floe_figure low = ranking->measure->show(floe_result_cost(least));
    const floe_figure high = ranking->measure->show(floe_result_cost(most));
    /* An imported run has no program: each case is a command or a benchmark of its own. */
    const bool named = place->program[0] != '\0';
    if (least == most && named)
        floe_words_printf(out, "%s takes %s%s on %s.", place->program, low.text, unit,
                          least->case_name);
    else if (least == most)
        floe_words_printf(out, "%s takes %s%s.", least->case_name, low.text, unit);
    else if (named)
        floe_words_printf(out, "%s takes from %s%s (%s) to %s (%s), %s.", place->program, low.text,
                          unit, least->case_name, high.text, most->case_name,
                          show_scope(ranking).text);
    else
        floe_words_printf(out, "The %zu benchmarks take from %s%s (%s) to %s (%s).",
                          ranking->counted, low.text, unit, least->case_name, high.text,
                          most->case_name);
}

static void say_score(const floe_placing *ahead, const floe_placing *behind, floe_estimate more,
                      size_t cases, floe_words *out) {
    char *interval = isfinite(more.low) ? floe_format(" (95%% over the %zu cases: %s to %s)", cases,
                                                      floe_show_count(more.low).text,
                                                      floe_show_count(more.high).text)
                                        : floe_copy("");
    floe_words_printf(out, "%s scores %s on average, and %s %s: a lead of %s%s%s.", ahead->program,
                      floe_show_count(ahead->score).text, behind->program,
                      floe_show_count(behind->score).text, floe_show_count(more.value).text,
                      interval,
                      ahead->rank == behind->rank ? ", which other cases might not bear out" : "");
    free(interval);
}

/* `scope` may be empty. */
static void say_lead(const floe_ranking *ranking, const floe_placing *ahead,
                     const floe_placing *behind, const char *scope, floe_words *out) {
    const floe_estimate lead = floe_mean_speedup(ranking, ahead, behind);
    const floe_figure factor = floe_show_factor(lead.value);
    const floe_figure interval = show_interval(lead);
    const char *gap = scope[0] != '\0' ? " " : "";
    const floe_estimate more = floe_score_lead(ranking, ahead, behind);
    if (more.value > 0)
        say_score(ahead, behind, more, ranking->counted, out);
    else if (ahead->rank != behind->rank && lead.value <= 1)
        floe_words_printf(out, "%s is ahead of %s, which does not finish every case.",
                          ahead->program, behind->program);
    else if (ahead->rank == behind->rank)
        floe_words_printf(out, "%s and %s cannot be told apart%s%s: their ratio is %s%s.",
                          ahead->program, behind->program, gap, scope, factor.text, interval.text);
    else if (ranking->measure->sampled)
        floe_words_printf(out, "%s is %s times as fast as %s%s%s%s.", ahead->program, factor.text,
                          behind->program, interval.text, gap, scope);
    else
        floe_words_printf(out, "%s takes %s times as many instructions as %s%s%s.", behind->program,
                          factor.text, ahead->program, gap, scope);
}

static void put_ratio(floe_buffer *out, double mine, double theirs, const char *what) {
    const double ratio = mine / theirs;
    floe_buffer_put(out, out->length > 0 ? " and " : "");
    if (ratio < 0.99)
        floe_buffer_printf(out, "%s of the %s", floe_show_share(ratio).text, what);
    else if (ratio > 1.01)
        floe_buffer_printf(out, "%s times the %s", floe_show_factor(ratio).text, what);
    else
        floe_buffer_printf(out, "%s %s in %s %s", floe_show_count(fabs(mine - theirs)).text,
                           ratio < 1 ? "fewer" : "more", floe_show_count(theirs).text, what);
}

static void say_memory_and_moves(const floe_ranking *ranking, floe_words *out) {
    const floe_placing *first = &ranking->places[0];
    const floe_placing *second = &ranking->places[1];
    floe_buffer ratios = {0};
    const floe_measure_kind *memory = floe_measure_kind_of("peak_rss_bytes");
    if (first->memory > 0 && second->memory > 0 &&
        floe_change_counts(memory, second->memory, first->memory, NAN))
        put_ratio(&ratios, first->memory, second->memory, "memory");
    if (first->moves >= 0 && second->moves > 0 && floe_moves_differ(ranking, first, second))
        put_ratio(&ratios, first->moves, second->moves, "moves");
    if (ratios.length > 0)
        floe_words_printf(out, "Beside %s, %s takes %s.", second->program, first->program,
                          ratios.bytes);
    floe_buffer_free(&ratios);
}

static void say_order(const floe_ranking *ranking, floe_words *out) {
    const floe_placing *places = ranking->places;
    say_lead(ranking, &places[0], &places[1], show_scope(ranking).text, out);
    const floe_placing *last = &places[ranking->ranked - 1];
    if (ranking->ranked > 2 && last->rank > 1)
        say_lead(ranking, &places[0], last, "", out);
    for (size_t i = 2; i < ranking->ranked; i++)
        if (places[i].rank == places[i - 1].rank)
            say_lead(ranking, &places[i - 1], &places[i], "", out);
}

static void say_who_is_left_out(const floe_ranking *ranking, floe_words *out) {
    for (size_t i = 0; i < ranking->place_count; i++) {
        const floe_placing *place = &ranking->places[i];
        const floe_result *failure = place->failure;
        if (failure != NULL && place->program[0] == '\0')
            floe_words_printf(out, "%s gets the verdict %s.", failure->case_name,
                              FLOE_VERDICT_NAMES[failure->verdict]);
        else if (failure != NULL)
            floe_words_printf(out, "%s %s the verdict %s on %s.", place->program,
                              i < ranking->ranked ? "gets" : "is not ranked: it gets",
                              FLOE_VERDICT_NAMES[failure->verdict], failure->case_name);
        else if (i >= ranking->ranked && ranking->ranked > 0)
            floe_words_printf(out, "%s is not ranked: it has no %s on the cases that count.",
                              place->program, ranking->measure->title);
    }
    if (ranking->ranked > 1 && ranking->counted < ranking->case_count)
        floe_words_printf(out, "The ranking counts only the cases that all finish: %zu of %zu.",
                          ranking->counted, ranking->case_count);
}

floe_words floe_headline(const floe_run *run) {
    floe_words sentences = {0};
    if (run->gate != NULL) {
        char *headline = floe_gate_headline(run->gate);
        floe_words_add(&sentences, headline);
        free(headline);
        return sentences;
    }
    floe_rankings rankings = floe_rank(run);
    for (size_t i = 0; i < rankings.count; i++) {
        const floe_ranking *ranking = &rankings.items[i];
        const bool all_fail = ranking->ranked > 0 && ranking->places->failure != NULL &&
                              ranking->places->program[0] != '\0';
        if (all_fail)
            floe_words_add(&sentences, "No program finishes every case.");
        if (ranking->ranked == 1)
            say_alone(ranking, &sentences);
        if (ranking->ranked > 1)
            say_order(ranking, &sentences);
        /* A puzzle's moves are the same at both levels, and a process's memory is what users see.
         */
        if (ranking->ranked > 1 && (i == 0 || !floe_same_group(ranking - 1, ranking)))
            say_memory_and_moves(ranking, &sentences);
        say_who_is_left_out(ranking, &sentences);
    }
    floe_rankings_free(&rankings);
    if (sentences.count == 0)
        floe_words_printf(&sentences, "The run has %zu result%s, and no programs to rank.",
                          run->count, FLOE_PLURAL(run->count));
    return sentences;
}
