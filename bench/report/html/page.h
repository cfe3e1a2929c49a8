/* What the parts of one HTML report share: its sections, the programs' colours, and the terms that
 * have been explained. */
#ifndef FLOE_BENCH_REPORT_HTML_PAGE_H
#define FLOE_BENCH_REPORT_HTML_PAGE_H

#include "bench/report/report.h"
#include "bench/results/result.h"

typedef struct floe_page {
    floe_buffer *out;
    floe_buffer index; /* a link for each section so far */
    size_t sections;
    json_t *colours;    /* each program's number */
    json_t *terms;      /* the term for each program that has a role */
    floe_words shared;  /* the parts that long names share, and that the page leaves out */
    unsigned explained; /* a sum of floe_term */
} floe_page;

floe_page floe_page_new(const floe_report *report, floe_buffer *out);
void floe_page_free(floe_page *page);

/* Opens a <section> for the caller to fill and close, and enters it in the index. */
void floe_open_section(floe_page *page, const char *title);

/* As floe_put_html, but without the parts that long names share. */
void floe_put_name(const floe_page *page, const char *before, const char *name, const char *after);
/* Says what those parts are. */
void floe_explain_names(const floe_page *page);

/* The class that gives the program its colour. The first eight programs have one each. */
const char *floe_colour_of(const floe_page *page, const char *program);
/* Writes the name after a dot of the program's colour. */
void floe_put_program(const floe_page *page, const char *program);

typedef enum floe_term {
    FLOE_TERM_PROCESS = 1,
    FLOE_TERM_KERNEL = 2,
    FLOE_TERM_FLOOR = 4,
    FLOE_TERM_PHASE = 8,
    FLOE_TERM_SWEEP = 16,
    FLOE_TERM_PAIRED = 32
} floe_term;

unsigned floe_terms_of_level(floe_level level);
unsigned floe_terms_of_result(const floe_result *result);
unsigned floe_terms_of_benchmark(const floe_page *page, const floe_benchmark_history *benchmark);
/* Explains those of the terms, a sum of floe_term, that the page has not explained yet. */
void floe_define_terms(floe_page *page, unsigned terms);

#endif
