#include "bench/report/gate_comment.h"

#include "bench/report/gate_headline.h"
#include "bench/report/gate_table.h"
#include "bench/report/report.h"
#include "bench/report/results_table.h"

#include <stdlib.h>
#include <string.h>

/* The reserve is for the headings and the lines that count what is left out. */
enum { LONGEST_TEXT = 300, RESERVE = 2000 };

typedef struct comment {
    floe_buffer *out;
    size_t end; /* the length that rows may fill `out` to */
} comment;

/* Shortens in place, between two characters. */
static void clip(char *text) {
    if (strlen(text) <= LONGEST_TEXT)
        return;
    size_t length = LONGEST_TEXT - strlen("...");
    while (length > 0 && ((uint8_t)text[length] & 0xc0) == 0x80)
        length--;
    memcpy(text + length, "...", sizeof "...");
}

static void put_text(floe_buffer *out, const char *before, const char *text, const char *after) {
    char *clipped = floe_copy(text);
    clip(clipped);
    floe_buffer_put(out, before);
    floe_put_markdown(out, clipped);
    floe_buffer_put(out, after);
    free(clipped);
}

/* Takes whole lines, up to half of the room that is left, so that every later part gets some. */
static void put_lines(comment *self, floe_buffer *lines) {
    const size_t room = (self->end - FLOE_MIN(self->out->length, self->end)) / 2;
    size_t kept = 0;
    size_t left_out = 0;
    for (size_t i = 0; i < lines->length; i++) {
        if (lines->bytes[i] == '\n' && i < room)
            kept = i + 1;
        else
            left_out += lines->bytes[i] == '\n';
    }
    if (kept > 0) {
        floe_buffer_put(self->out, "\n");
        floe_buffer_add(self->out, lines->bytes, kept);
    }
    if (left_out > 0)
        floe_buffer_printf(self->out, "\nThe run file has %zu more, which would not fit here.\n",
                           left_out);
    floe_buffer_free(lines);
}

/* Frees the table. Writes nothing if it has no rows. */
static void put_table(comment *self, const char *before, floe_table table, const char *after) {
    if (floe_table_has_rows(&table)) {
        floe_buffer lines = {0};
        for (size_t i = 0; i < table.cells.count; i++)
            clip(table.cells.items[i]);
        floe_table_markdown(&table, &lines);
        floe_buffer_put(self->out, before);
        put_lines(self, &lines);
        floe_buffer_put(self->out, after);
    }
    floe_table_free(&table);
}

void floe_put_gate_comment(floe_buffer *out, const floe_run *run) {
    /* A cross, a question mark and a tick. */
    static const char *const HEADINGS[] = {"## \xe2\x9d\x8c ", "## \xe2\x9d\x94 ",
                                           "## \xe2\x9c\x85 "};
    const floe_gate_result *gate = run->gate;
    comment self = {out, out->length + FLOE_MOST_COMMENT_BYTES - RESERVE};
    char *headline = floe_gate_headline(gate);
    put_text(out, HEADINGS[floe_standing_of_gate(gate)], headline, "\n");
    free(headline);
    if (gate->names[FLOE_OLD] != NULL && gate->names[FLOE_NEW] != NULL) {
        put_text(out, "\n- **OLD:** ", gate->names[FLOE_OLD], "\n");
        put_text(out, "- **NEW:** ", gate->names[FLOE_NEW], "\n");
    }
    put_table(&self, "\n### Regressions\n", floe_gate_groups_table(gate, FLOE_REGRESSED), "");
    put_table(&self, "\n### Failures\n", floe_failures_table(run), "");
    put_table(&self, "\n### Functions that changed most\n", floe_hotspots_table(gate), "");
    put_table(&self, "\n### Better, unsure, new or gone\n",
              floe_gate_groups_table(gate, FLOE_NOTABLE), "");
    floe_buffer notes = {0};
    for (size_t i = 0; i < gate->notes.count; i++)
        put_text(&notes, "> ", gate->notes.items[i], "\n");
    put_lines(&self, &notes);
    put_table(&self, "\n<details><summary>Unchanged</summary>\n",
              floe_gate_groups_table(gate, FLOE_UNCHANGED), "\n</details>\n");
    char *facts = floe_describe_run(run);
    put_text(out, "\n<details><summary>All results</summary>\n\n", facts, "\n");
    free(facts);
    put_table(&self, "", floe_results_table(run), "");
    put_table(&self, "", floe_counters_table(run), "");
    floe_buffer_put(out, "\n</details>\n");
}
