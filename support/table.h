/* A table of text, and figures in the forms that people read. */
#ifndef FLOE_SUPPORT_TABLE_H
#define FLOE_SUPPORT_TABLE_H

#include "support/words.h"

typedef struct floe_table {
    char *alignment;  /* one letter for each column: l, r, or n for names */
    floe_words cells; /* row by row, starting with the titles */
} floe_table;

/* Where there are more titles than letters of alignment, the last letter repeats. */
floe_table floe_table_new(const char *alignment, const char *const *titles);
/* Takes one cell for each column. */
void floe_table_row(floe_table *table, const char *const *cells);
void floe_table_free(floe_table *table);
bool floe_table_has_rows(const floe_table *table);
/* A column with nothing below its title is left out of every format. */
bool floe_table_shows_column(const floe_table *table, size_t column);

/* Leaves out what the long names of a column share, and adds a line to the legend for each such
 * column. */
void floe_table_abridge(floe_table *table, floe_buffer *legend);

/* Both keep each cell's text as text: it cannot steer a terminal or become markup. */
void floe_table_text(const floe_table *table, floe_buffer *out);
void floe_table_markdown(const floe_table *table, floe_buffer *out);
void floe_put_plain(floe_buffer *out, const char *text);
void floe_put_markdown(floe_buffer *out, const char *text);

typedef struct floe_figure {
    char text[80];
} floe_figure;

/* The text, or its start and "..." in so many bytes, which must fit a figure. */
floe_figure floe_shorten(const char *text, size_t most);

/* Each is empty for NAN. */
floe_figure floe_show_time(double nanoseconds);
floe_figure floe_show_bytes(double bytes);
floe_figure floe_show_count(double count);
floe_figure floe_show_ratio(double ratio);
/* "29%", "1.5%" or "<0.1%". */
floe_figure floe_show_share(double share);

#endif
