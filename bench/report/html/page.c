#include "bench/report/html/page.h"

#include "bench/report/html/markup.h"
#include "support/names.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINK = 24 };

static const char *const COLOURS[] = {"c0", "c1", "c2", "c3", "c4", "c5", "c6", "c7"};

static unsigned term_of_role(floe_role role) {
    return role == FLOE_FLOOR   ? FLOE_TERM_FLOOR
           : role == FLOE_PHASE ? FLOE_TERM_PHASE
           : role == FLOE_SWEEP ? FLOE_TERM_SWEEP
                                : 0;
}

static void enter_program(floe_page *page, const char *program) {
    if (json_object_get(page->colours, program) == NULL)
        json_object_set_new_nocheck(page->colours, program,
                                    json_integer((json_int_t)json_object_size(page->colours)));
}

/* Frees the names. */
static void find_shared(floe_page *page, floe_words *names) {
    char *shared = floe_shared_part(names);
    if (shared != NULL)
        floe_words_add(&page->shared, shared);
    free(shared);
    floe_words_free(names);
}

floe_page floe_page_new(const floe_report *report, floe_buffer *out) {
    floe_page page = {.out = out, .colours = json_object(), .terms = json_object()};
    floe_words cases = {0};
    floe_words programs = {0};
    FLOE_EACH (const floe_run, run, report->latest, report->latest_count) {
        for (size_t i = 0; i < run->count; i++) {
            const floe_result *result = &run->results[i];
            const unsigned term = term_of_role(result->role);
            floe_words_add(&cases, result->case_name);
            floe_words_add(&programs, result->program);
            if (term == 0)
                enter_program(&page, result->program);
            else
                json_object_set_new_nocheck(page.terms, result->program, json_integer(term));
        }
    }
    for (size_t i = 0; i < report->history.benchmark_count; i++)
        if (json_object_get(page.terms, report->history.benchmarks[i].program) == NULL)
            enter_program(&page, report->history.benchmarks[i].program);
    find_shared(&page, &cases);
    find_shared(&page, &programs);
    return page;
}

void floe_page_free(floe_page *page) {
    json_decref(page->colours);
    json_decref(page->terms);
    floe_buffer_free(&page->index);
    floe_words_free(&page->shared);
}

void floe_put_name(const floe_page *page, const char *before, const char *name, const char *after) {
    char *text = floe_copy(name);
    for (size_t i = 0; i < page->shared.count; i++) {
        /* A sentence may have several names. */
        while (strstr(text, page->shared.items[i]) != NULL) {
            char *shorter = floe_abridge(text, page->shared.items[i]);
            free(text);
            text = shorter;
        }
    }
    floe_put_html(page->out, before, text, after);
    free(text);
}

void floe_explain_names(const floe_page *page) {
    for (size_t i = 0; i < page->shared.count; i++)
        floe_put_html(page->out, "<p class=\"note\">In a name, " FLOE_ELLIPSIS " stands for <code>",
                      page->shared.items[i], "</code></p>\n");
}

void floe_open_section(floe_page *page, const char *title) {
    floe_buffer_printf(&page->index, "<a href=\"#s%zu\">", ++page->sections);
    floe_put_html(&page->index, "", floe_shorten(title, LONGEST_LINK).text, "</a>");
    floe_buffer_printf(page->out, "<section id=\"s%zu\">", page->sections);
    floe_put_html(page->out, "<h2>", title, "</h2>\n");
}

/* A phase or a sweep, "PROGRAM/PART", has its program's colour, and a floor has none. */
const char *floe_colour_of(const floe_page *page, const char *program) {
    const json_t *number = json_object_get(page->colours, program);
    const char *slash = strrchr(program, '/');
    if (number == NULL && slash != NULL)
        number = json_object_getn(page->colours, program, (size_t)(slash - program));
    return number != NULL ? COLOURS[(size_t)json_integer_value(number) % FLOE_COUNT(COLOURS)]
                          : "neutral";
}

void floe_put_program(const floe_page *page, const char *program) {
    floe_buffer_printf(page->out, "<i class=\"key %s\"></i>", floe_colour_of(page, program));
    floe_put_name(page, "", program, "");
}

unsigned floe_terms_of_level(floe_level level) {
    return level == FLOE_KERNEL ? FLOE_TERM_KERNEL : FLOE_TERM_PROCESS;
}

unsigned floe_terms_of_result(const floe_result *result) {
    return floe_terms_of_level(result->level) | term_of_role(result->role);
}

unsigned floe_terms_of_benchmark(const floe_page *page, const floe_benchmark_history *benchmark) {
    return floe_terms_of_level(benchmark->level) |
           (unsigned)json_integer_value(json_object_get(page->terms, benchmark->program));
}

void floe_define_terms(floe_page *page, unsigned terms) {
    /* In the order of floe_term's bits. */
    static const char *const SENTENCES[] = {
        "A <dfn>process</dfn> is the whole program, timed from its start to its exit; its memory "
        "is its peak RSS.",
        "A <dfn>kernel</dfn> is a function, timed inside a running program and so without "
        "start-up; its memory is its heap.",
        "The <dfn>floor</dfn> is a program that solves nothing, and so shows the least that a "
        "solver could cost.",
        "A <dfn>phase</dfn> is one part of a solver's work, such as reading.",
        "A <dfn>sweep</dfn> runs one program alone at several sizes.",
        "A <dfn>paired ratio</dfn> divides two programs' times within each round, so that noise "
        "which hits both cancels; it is the median of those, with its 95% interval."};
    const unsigned fresh = terms & ~page->explained;
    if (fresh == 0)
        return;
    page->explained |= fresh;
    floe_buffer_put(page->out, "<p class=\"note\">");
    for (size_t i = 0; i < FLOE_COUNT(SENTENCES); i++)
        if (fresh >> i & 1)
            floe_buffer_printf(page->out, "%s\n", SENTENCES[i]);
    floe_buffer_put(page->out, "</p>\n");
}
