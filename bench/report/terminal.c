#include "bench/report/terminal.h"

#include "bench/report/headline.h"
#include "bench/report/ratios.h"
#include "bench/report/results_table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 100 };

/* Breaks the text at blanks. It counts bytes, so a line may be shorter than it could be. */
static void put_wrapped(floe_buffer *out, const char *text) {
    while (*text != '\0') {
        size_t length = strlen(text);
        if (length > WIDTH) {
            length = WIDTH;
            while (length > 0 && text[length] != ' ')
                length--;
            length = length > 0 ? length : 1 + strcspn(text + 1, " ");
        }
        char *line = floe_format("%.*s", (int)length, text);
        floe_put_plain(out, line);
        floe_buffer_put(out, "\n");
        free(line);
        text += length + (text[length] == ' ');
    }
}

static bool fits(const floe_table *table) {
    floe_buffer text = {0};
    floe_table_text(table, &text);
    size_t width = 0;
    for (size_t i = 0; i < text.length && width <= WIDTH; i++)
        width = text.bytes[i] == '\n' ? 0 : width + (((uint8_t)text.bytes[i] & 0xc0) != 0x80);
    floe_buffer_free(&text);
    return width <= WIDTH;
}

static void put_under_names(floe_buffer *out, const floe_table *table, size_t name_column) {
    const size_t columns = strlen(table->alignment);
    floe_table rest = {.alignment = floe_copy(table->alignment)};
    for (size_t i = 0; i < table->cells.count; i++)
        floe_words_add(&rest.cells, i % columns == name_column ? "" : table->cells.items[i]);
    floe_buffer text = {0};
    floe_table_text(&rest, &text);
    const char *line = floe_buffer_text(&text);
    const char *heading = "";
    for (size_t i = name_column; i < table->cells.count; i += columns) {
        const char *name = table->cells.items[i];
        if (i >= columns && name[0] != '\0' && strcmp(name, heading) != 0) {
            heading = name;
            floe_put_plain(out, name);
            floe_buffer_put(out, "\n");
        }
        const size_t length = strcspn(line, "\n");
        floe_buffer_printf(out, "  %.*s\n", (int)length, line);
        line += length + 1;
    }
    floe_buffer_free(&text);
    floe_table_free(&rest);
}

void floe_put_fitted_table(floe_buffer *out, const floe_table *table, size_t name_column) {
    floe_table own = {.alignment = floe_copy(table->alignment)};
    floe_buffer legend = {0};
    floe_words_add_all(&own.cells, floe_words_list(&table->cells));
    if (!fits(&own))
        floe_table_abridge(&own, &legend);
    if (name_column == SIZE_MAX || fits(&own))
        floe_table_text(&own, out);
    else
        put_under_names(out, &own, name_column);
    floe_buffer_put(out, floe_buffer_text(&legend));
    floe_buffer_free(&legend);
    floe_table_free(&own);
}

/* Frees the table. Writes nothing if it has no rows. */
static void put_table(floe_buffer *out, const char *caption, floe_table table, size_t name_column) {
    if (floe_table_has_rows(&table)) {
        put_wrapped(out, caption);
        floe_put_fitted_table(out, &table, name_column);
        floe_buffer_put(out, "\n");
    }
    floe_table_free(&table);
}

static void put_failures(floe_buffer *out, const floe_run *run) {
    floe_buffer list = {0};
    /* The list starts with a blank line, and here one belongs after it. */
    if (floe_list_failures(run, &list) > 0)
        floe_buffer_printf(out, "%s\n", list.bytes + 1);
    floe_buffer_free(&list);
}

static void put_growth(floe_buffer *out, const floe_run *run, size_t least_sizes) {
    put_table(out, "Growth, from a fit over all sizes with a constant for start-up:",
              floe_growth_table(run, least_sizes), 0);
}

static void put_headline(floe_buffer *out, const floe_run *run) {
    floe_words sentences = floe_headline(run);
    for (size_t i = 0; i < sentences.count; i++)
        put_wrapped(out, sentences.items[i]);
    floe_words_free(&sentences);
}

void floe_put_comparison(const floe_run *run, floe_buffer *out) {
    put_table(out, "", floe_results_table(run), 0);
    put_failures(out, run);
    /* A second size may be there only because a program ran out of time on the first. */
    bool out_of_time = false;
    for (size_t i = 0; i < run->count; i++)
        out_of_time |= run->results[i].verdict == FLOE_VERDICT_TIME_LIMIT;
    put_growth(out, run, out_of_time ? 3 : 2);
    floe_rankings rankings = floe_rank(run);
    for (size_t i = 0; i < rankings.count; i++) {
        const floe_ranking *ranking = &rankings.items[i];
        put_table(out, floe_ranking_caption(ranking).text, floe_ranking_table(ranking), 1);
    }
    floe_rankings_free(&rankings);
    put_headline(out, run);
}

/* The first result with this role on the same case and at the same level; may be NULL. */
static const floe_result *find_role(const floe_run *run, const floe_result *beside,
                                    floe_role role) {
    FLOE_EACH (const floe_result, result, run->results, run->count)
        if (result->role == role && result->level == beside->level &&
            strcmp(result->case_name, beside->case_name) == 0)
            return result;
    return NULL;
}

static floe_figure show_speed(const floe_run *run, const floe_result *result) {
    if (result == NULL || result->role != FLOE_CONTENDER)
        return (floe_figure){""};
    return floe_show_speedup(floe_speedup(result, find_role(run, result, FLOE_REFERENCE)).value,
                             floe_cost_measure(result));
}

/* A row for each process with this role, with its kernel beside it. */
static floe_table role_table(const floe_run *run, floe_role role) {
    floe_table table = floe_table_new("llr", FLOE_WORDS("case", "program", "process", "speed",
                                                        "kernel", "speed", "memory", "moves"));
    const char *first_program = NULL;
    FLOE_EACH (const floe_result, result, run->results, run->count) {
        if (result->role != role || result->level != FLOE_PROCESS)
            continue;
        first_program = first_program != NULL ? first_program : result->program;
        const floe_result *kernel =
            floe_run_find(run, result->case_name, result->program, FLOE_KERNEL);
        floe_table_row(
            &table,
            FLOE_WORDS(
                result->case_name,
                strcmp(result->program, first_program) != 0 ? result->program : "",
                result->verdict == FLOE_VERDICT_OK ? floe_show_time(floe_result_cost(result)).text
                                                   : FLOE_VERDICT_NAMES[result->verdict],
                show_speed(run, result).text, floe_show_time(floe_result_cost(kernel)).text,
                show_speed(run, kernel).text, floe_show_bytes(floe_result_memory(result)).text,
                floe_show_count(floe_result_get(result, "moves")).text));
    }
    return table;
}

static void add_share(floe_words *row, const floe_run *run, const floe_result *part) {
    floe_words_add(row, floe_show_time(floe_result_cost(part)).text);
    floe_words_add(row, part != NULL ? floe_show_share(floe_share_of_solve(run, part)).text : "");
}

static floe_table parts_table(const floe_run *run) {
    floe_words titles = {0};
    floe_words phases = {0};
    floe_words_add_all(&titles, FLOE_WORDS("case", "@floor", "share"));
    FLOE_EACH (const floe_result, result, run->results, run->count) {
        bool wanted = result->role == FLOE_PHASE;
        for (size_t i = 0; wanted && i < phases.count; i++)
            wanted = strcmp(phases.items[i], result->program) != 0;
        if (!wanted)
            continue;
        const char *slash = strrchr(result->program, '/');
        floe_words_add(&phases, result->program);
        floe_words_add_all(&titles,
                           FLOE_WORDS(slash != NULL ? slash + 1 : result->program, "share"));
    }
    floe_table table = floe_table_new("lr", floe_words_list(&titles));
    FLOE_EACH (const floe_result, result, run->results, run->count) {
        if (result->role != FLOE_FLOOR)
            continue;
        floe_words row = {0};
        floe_words_add(&row, result->case_name);
        add_share(&row, run, result);
        for (size_t i = 0; i < phases.count; i++)
            add_share(&row, run,
                      floe_run_find(run, result->case_name, phases.items[i], FLOE_KERNEL));
        floe_table_row(&table, floe_words_list(&row));
        floe_words_free(&row);
    }
    floe_words_free(&titles);
    floe_words_free(&phases);
    return table;
}

void floe_put_bench(const floe_run *run, const floe_table *headroom, bool all, floe_buffer *out) {
    floe_table solvers = role_table(run, FLOE_CONTENDER);
    all |= !floe_table_has_rows(&solvers);
    put_table(out, "@tuned beside @textbook, as a whole process and as a kernel called in memory:",
              solvers, 0);
    if (all) {
        put_table(out, "@textbook:", role_table(run, FLOE_REFERENCE), 0);
        put_table(out,
                  "@floor, which only reads and writes, as a share of @tuned's process, and "
                  "@tuned's phases as shares of its kernel:",
                  parts_table(run), 0);
        put_table(out, "@tuned at several sizes:", role_table(run, FLOE_SWEEP), 0);
        put_growth(out, run, 3);
        put_table(out, "@gen, the generators:", role_table(run, FLOE_GENERATOR), 0);
    }
    if (floe_table_has_rows(headroom)) {
        floe_buffer_put(out, "Moves of @tuned beside one search by @shortest on all cores:\n");
        floe_put_fitted_table(out, headroom, 0);
        floe_buffer_put(out, "\n");
    }
    put_failures(out, run);
    char *method = floe_format("Medians on %s (%s, %s); every answer was checked.", run->machine,
                               run->compiler, run->isa);
    put_wrapped(out, method);
    free(method);
    put_headline(out, run);
}
