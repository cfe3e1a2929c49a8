#include "bench/results/growth.h"

#include "bench/results/ranking.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Google Benchmark appends its settings to a name, and they are no sizes. */
static bool follows_a_setting(const char *name, const char *at) {
    static const char *const SETTINGS[] = {"/threads:", "/repeats:", "/iterations:"};
    for (size_t i = 0; i < FLOE_COUNT(SETTINGS); i++) {
        const size_t length = strlen(SETTINGS[i]);
        if ((size_t)(at - name) >= length && strncmp(at - length, SETTINGS[i], length) == 0)
            return true;
    }
    return false;
}

floe_case_size floe_size_of_case(const char *name) {
    floe_case_size found = {0};
    for (const char *at = name; *at != '\0'; at++) {
        if (!isdigit((uint8_t)*at) || (at > name && (isdigit((uint8_t)at[-1]) || at[-1] == '.')))
            continue;
        char *end = NULL;
        double size = at > name && at[-1] == '=' && strchr(at, 'x') == NULL
                          ? strtod(at, &end)
                          : (double)strtoull(at, &end, 10);
        const bool in_cells = *end == 'x' && isdigit((uint8_t)end[1]);
        size *= in_cells ? (double)strtoull(end + 1, &end, 10) : 1;
        const bool is_argument = at > name && strchr("/: =", at[-1]) != NULL &&
                                 strchr("/ ", *end) != NULL && !follows_a_setting(name, at);
        const bool of_file = !in_cells && (at == name || strchr("/-_", at[-1]) != NULL) &&
                             *at != '0' && end[0] == '.' && isalpha((uint8_t)end[1]) &&
                             strchr(end, '/') == NULL;
        if (size == 0 ||
            !(in_cells ? !isalnum((uint8_t)*end) : (is_argument || of_file) && !found.in_cells))
            continue;
        free(found.family);
        found = (floe_case_size){floe_format("%.*s*%s", (int)(at - name), name, end), size,
                                 in_cells, of_file};
    }
    return found;
}

/* Powers are tried in hundredths. */
enum { LEAST_POWER = 10, MOST_POWER = 500 };

/* Medians of times are not trusted to be closer than this, however well they fit. */
static const double LEAST_NOISE = 0.02;
/* A fit is poor if it typically misses by more than this, or if a power that is further off than
 * MOST_LEEWAY fits about as well. */
static const double MOST_MISS = 0.2;
static const double MOST_LEEWAY = 0.25;

typedef struct fit {
    double start_up;
    double at_largest; /* the growing part of the cost */
    double misses;     /* the sum of the squares of the relative errors */
} fit;

/* Least squares of relative errors, so that the largest size does not drown the others. With the
 * power given, the model is linear; neither of its terms may be negative. */
static fit fit_with_power(const floe_growth_point *points, size_t count, double power) {
    double uu = 0;
    double uv = 0;
    double vv = 0;
    double u_sum = 0;
    double v_sum = 0;
    for (size_t i = 0; i < count; i++) {
        const double u = 1 / points[i].cost;
        const double v = u * pow(points[i].size / points[count - 1].size, power);
        uu += u * u;
        uv += u * v;
        vv += v * v;
        u_sum += u;
        v_sum += v;
    }
    const double determinant = uu * vv - uv * uv;
    fit best = {(u_sum * vv - v_sum * uv) / determinant, (v_sum * uu - u_sum * uv) / determinant,
                0};
    if (!(best.at_largest > 0))
        best = (fit){.start_up = u_sum / uu};
    else if (!(best.start_up > 0))
        best = (fit){.at_largest = v_sum / vv};
    best.misses = fmax((double)count - best.start_up * u_sum - best.at_largest * v_sum, 0);
    return best;
}

static void fit_three_terms(const floe_growth_point *points, size_t count, floe_growth *growth) {
    fit fits[MOST_POWER + 1];
    int best = LEAST_POWER;
    for (int i = LEAST_POWER; i <= MOST_POWER; i++) {
        fits[i] = fit_with_power(points, count, i / 100.0);
        best = fits[i].misses < fits[best].misses ? i : best;
    }
    growth->power = best / 100.0;
    growth->start_up = fits[best].start_up;
    growth->factor = fits[best].at_largest / pow(points[count - 1].size, growth->power);

    const double miss = sqrt(fits[best].misses / (double)(FLOE_MAX(count, 4) - 3));
    const double two_errors = 2 * fmax(miss, LEAST_NOISE);
    double leeway = 0;
    for (int i = LEAST_POWER; i <= MOST_POWER; i++)
        if (fits[i].misses <= fits[best].misses + two_errors * two_errors)
            leeway = fmax(leeway, abs(i - best) / 100.0);
    if (points[count - 1].cost < 1.5 * points[0].cost)
        growth->doubt = "the cost hardly grows";
    else if (miss > MOST_MISS || best == LEAST_POWER || best == MOST_POWER)
        growth->doubt = "the costs follow no power";
    else if (leeway > MOST_LEEWAY)
        growth->doubt = "other powers fit as well";
    /* Any power fits a flat line, so the best one would be an accident. */
    if (points[count - 1].cost < 1.5 * points[0].cost && leeway > MOST_LEEWAY)
        *growth = (floe_growth){0, points[0].cost, 0, growth->sizes, growth->doubt};
}

floe_growth floe_fit_growth(const floe_growth_point *points, size_t count) {
    floe_growth growth = {.power = NAN};
    floe_growth_point *usable = floe_must_alloc(count, sizeof *usable);
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        if (!(points[i].cost > 0 && isfinite(points[i].cost)))
            continue;
        growth.sizes += used == 0 || points[i].size != usable[used - 1].size;
        usable[used++] = points[i];
    }
    if (growth.sizes > 2) {
        fit_three_terms(usable, used, &growth);
    } else if (growth.sizes == 2) {
        const floe_growth_point *last = &usable[used - 1];
        growth.power = log(last->cost / usable->cost) / log(last->size / usable->size);
        growth.factor = last->cost / pow(last->size, growth.power);
        growth.doubt = "start-up needs a third size";
    }
    free(usable);
    return growth;
}

floe_figure floe_show_growth(const floe_growth *growth, bool in_cells) {
    floe_figure figure = {""};
    if (isfinite(growth->power))
        snprintf(figure.text, sizeof figure.text, "%s^%.2f", in_cells ? "cells" : "size",
                 growth->power);
    return figure;
}

typedef struct sized_result {
    floe_case_size of_case;
    const floe_result *result;
} sized_result;

static int compare_curves(const sized_result *a, const sized_result *b) {
    int order = strcmp(a->of_case.family, b->of_case.family);
    order = order != 0 ? order : (int)a->result->level - (int)b->result->level;
    return order != 0 ? order : strcmp(a->result->program, b->result->program);
}

static int compare_sized(const void *a, const void *b) {
    const double size = ((const sized_result *)a)->of_case.size;
    const double other_size = ((const sized_result *)b)->of_case.size;
    const int order = compare_curves(a, b);
    return order != 0 ? order : (size > other_size) - (size < other_size);
}

floe_curves floe_list_curves(const floe_run *run) {
    sized_result *sized = floe_must_alloc(run->count, sizeof *sized);
    size_t count = 0;
    for (size_t i = 0; i < run->count; i++) {
        const floe_result *result = &run->results[i];
        const floe_case_size found = floe_size_of_case(result->case_name);
        /* A bare number in the name of a puzzle only counts the files. */
        if (found.family != NULL && result->verdict == FLOE_VERDICT_OK &&
            (found.in_cells || isnan(floe_result_get(result, "moves"))))
            sized[count++] = (sized_result){found, result};
        else
            free(found.family);
    }
    qsort(sized, count, sizeof *sized, compare_sized);
    floe_curves curves = {0};
    for (size_t first = 0, end = 0; first < count; first = end) {
        floe_curve curve = {floe_copy(sized[first].of_case.family), sized[first].of_case.in_cells,
                            sized[first].result->level, .program = sized[first].result->program};
        for (; end < count && compare_curves(&sized[first], &sized[end]) == 0; end++)
            *FLOE_APPEND(curve.points, curve.count) = (floe_growth_point){
                sized[end].of_case.size, floe_result_cost(sized[end].result), sized[end].result};
        curve.growth = floe_fit_growth(curve.points, curve.count);
        /* Files that are numbered one after another tell no sizes. */
        if (sized[first].of_case.of_file &&
            sized[end - 1].of_case.size - sized[first].of_case.size < 3.0 * (double)curve.count) {
            free(curve.family);
            free(curve.points);
        } else {
            *FLOE_APPEND(curves.items, curves.count) = curve;
        }
    }
    for (size_t i = 0; i < count; i++)
        free(sized[i].of_case.family);
    free(sized);
    return curves;
}

void floe_curves_free(floe_curves *curves) {
    for (size_t i = 0; i < curves->count; i++) {
        free(curves->items[i].family);
        free(curves->items[i].points);
    }
    free(curves->items);
    *curves = (floe_curves){0};
}
