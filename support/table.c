#include "support/table.h"

#include "support/names.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

floe_table floe_table_new(const char *alignment, const char *const *titles) {
    size_t columns = 0;
    while (titles[columns] != NULL)
        columns++;
    floe_table table = {.alignment = floe_must_alloc(columns + 1, 1)};
    for (size_t i = 0; i < columns; i++)
        table.alignment[i] = alignment[FLOE_MIN(i, strlen(alignment) - 1)];
    floe_table_row(&table, titles);
    return table;
}

void floe_table_row(floe_table *table, const char *const *cells) {
    for (size_t i = 0; table->alignment[i] != '\0'; i++)
        floe_words_add(&table->cells, cells[i]);
}

void floe_table_free(floe_table *table) {
    floe_words_free(&table->cells);
    free(table->alignment);
    table->alignment = NULL;
}

bool floe_table_has_rows(const floe_table *table) {
    return table->cells.count > strlen(table->alignment);
}

bool floe_table_shows_column(const floe_table *table, size_t column) {
    const size_t columns = strlen(table->alignment);
    for (size_t i = column + columns; i < table->cells.count; i += columns)
        if (table->cells.items[i][0] != '\0')
            return true;
    return false;
}

static bool is_control(char byte) {
    return (uint8_t)byte < ' ' || byte == 0x7f;
}

void floe_put_plain(floe_buffer *out, const char *text) {
    for (; *text != '\0'; text++)
        floe_buffer_add(out, is_control(*text) ? " " : text, 1);
}

void floe_table_abridge(floe_table *table, floe_buffer *legend) {
    const size_t columns = strlen(table->alignment);
    char **cells = table->cells.items;
    for (size_t column = 0; column < columns; column++) {
        floe_words names = {0};
        for (size_t i = columns + column; table->alignment[column] == 'n' && i < table->cells.count;
             i += columns)
            floe_words_add(&names, cells[i]);
        char *shared = floe_shared_part(&names);
        for (size_t i = 0; shared != NULL && i < names.count; i++) {
            free(cells[(i + 1) * columns + column]);
            cells[(i + 1) * columns + column] = floe_abridge(names.items[i], shared);
        }
        if (shared != NULL) {
            floe_buffer_printf(legend, "%s: " FLOE_ELLIPSIS " is ", cells[column]);
            floe_put_plain(legend, shared);
            floe_buffer_put(legend, "\n");
        }
        free(shared);
        floe_words_free(&names);
    }
}

/* The length of the word that the text starts with. No such word can end a code span or a cell. */
static size_t word_length(const char *text) {
    size_t length = 0;
    while (isalnum((uint8_t)text[length]) ||
           (text[length] != '\0' && strchr("@#_/.:+-", text[length]) != NULL))
        length++;
    return length;
}

/* GitHub makes a mention, a link or an emoji of such a word, however it is escaped, unless it is
 * code. */
static bool is_live_on_github(const char *word, size_t length) {
    size_t colons = 0;
    for (size_t i = 0; i < length; i++) {
        colons += word[i] == ':' && !isdigit((uint8_t)word[0]);
        if (word[i] == '@' || word[i] == '#' || colons > 1 || strncmp(word + i, "://", 3) == 0 ||
            strncasecmp(word + i, "www.", 4) == 0 ||
            (strncasecmp(word + i, "gh-", 3) == 0 && isdigit((uint8_t)word[i + 3])))
            return true;
    }
    return false;
}

void floe_put_markdown(floe_buffer *out, const char *text) {
    for (const char *word_end = text; *text != '\0'; text++) {
        if (text >= word_end) {
            const size_t length = word_length(text);
            word_end = text + length;
            if (is_live_on_github(text, length)) {
                floe_buffer_printf(out, "`%.*s`", (int)length, text);
                text = word_end - 1;
                continue;
            }
        }
        if (strchr("<>&", *text) != NULL) {
            floe_buffer_put(out, *text == '<' ? "&lt;" : *text == '>' ? "&gt;" : "&amp;");
            continue;
        }
        if (strchr("\\`*_[]|~$", *text) != NULL)
            floe_buffer_put(out, "\\");
        floe_buffer_add(out, is_control(*text) ? " " : text, 1);
    }
}

static size_t character_count(const char *text) {
    size_t count = 0;
    for (; *text != '\0'; text++)
        count += ((uint8_t)*text & 0xc0) != 0x80;
    return count;
}

/* A column that is not shown has width 0. */
static size_t *column_widths(const floe_table *table) {
    const size_t columns = strlen(table->alignment);
    size_t *widths = floe_must_alloc(columns, sizeof *widths);
    for (size_t column = 0; column < columns; column++) {
        if (!floe_table_shows_column(table, column))
            continue;
        for (size_t i = column; i < table->cells.count; i += columns)
            widths[column] = FLOE_MAX(widths[column], character_count(table->cells.items[i]));
    }
    return widths;
}

void floe_table_text(const floe_table *table, floe_buffer *out) {
    const size_t columns = strlen(table->alignment);
    size_t *widths = column_widths(table);
    for (size_t row = 0; row < table->cells.count; row += columns) {
        size_t blanks = 0;
        for (size_t column = 0; column < columns; column++) {
            const char *cell = table->cells.items[row + column];
            if (widths[column] == 0)
                continue;
            const size_t padding = widths[column] - character_count(cell);
            const bool right = table->alignment[column] == 'r';
            blanks += right ? padding : 0;
            if (cell[0] != '\0') {
                floe_buffer_printf(out, "%*s", (int)blanks, "");
                floe_put_plain(out, cell);
                blanks = 0;
            }
            blanks += (right ? 0 : padding) + 2;
        }
        floe_buffer_put(out, "\n");
    }
    free(widths);
}

void floe_table_markdown(const floe_table *table, floe_buffer *out) {
    const size_t columns = strlen(table->alignment);
    size_t *widths = column_widths(table);
    for (size_t row = 0; row < table->cells.count; row += columns) {
        for (size_t column = 0; column < columns; column++) {
            if (widths[column] == 0)
                continue;
            floe_buffer_put(out, "| ");
            floe_put_markdown(out, table->cells.items[row + column]);
            floe_buffer_put(out, " ");
        }
        floe_buffer_put(out, "|\n");
        for (size_t column = 0; row == 0 && column < columns; column++)
            if (widths[column] > 0)
                floe_buffer_put(out, table->alignment[column] == 'r' ? "| ---: " : "| --- ");
        floe_buffer_put(out, row == 0 ? "|\n" : "");
    }
    free(widths);
}

floe_figure floe_shorten(const char *text, size_t most) {
    floe_figure figure;
    const bool fits = strlen(text) <= most;
    size_t length = fits ? most : most - strlen("...");
    while (!fits && length > 0 && ((uint8_t)text[length] & 0xc0) == 0x80)
        length--;
    snprintf(figure.text, sizeof figure.text, "%.*s%s", (int)length, text, fits ? "" : "...");
    return figure;
}

/* Three significant digits, and the unit. */
static floe_figure show_in_unit(double value, const char *unit) {
    floe_figure figure = {""};
    const double size = fabs(value);
    if (size >= 1e15 || (size > 0 && size < 1e-4))
        snprintf(figure.text, sizeof figure.text, "%.2e%s", value, unit);
    else if (!isnan(value))
        snprintf(figure.text, sizeof figure.text, "%.*f%s",
                 size == 0 ? 0 : (int)fmin(fmax(2 - floor(log10(size * 1.0005)), 0), 6), value,
                 unit);
    return figure;
}

floe_figure floe_show_time(double nanoseconds) {
    static const char *const UNITS[] = {" ns", " \xc2\xb5s", " ms", " s"};
    size_t unit = 0;
    for (; nanoseconds >= 999.5 && unit + 1 < FLOE_COUNT(UNITS); unit++)
        nanoseconds /= 1000;
    return show_in_unit(nanoseconds, UNITS[unit]);
}

floe_figure floe_show_bytes(double bytes) {
    static const char *const UNITS[] = {" KiB", " MiB", " GiB"};
    size_t unit = 0;
    for (bytes /= 1024; bytes >= 1024 && unit + 1 < FLOE_COUNT(UNITS); unit++)
        bytes /= 1024;
    return show_in_unit(bytes, UNITS[unit]);
}

floe_figure floe_show_count(double count) {
    if (!(fabs(count) < 1e15) || (fabs(count) < 1000 && count != floor(count)))
        return show_in_unit(count, "");
    char digits[24];
    floe_figure figure = {""};
    const size_t length = (size_t)snprintf(digits, sizeof digits, "%.0f", fabs(count));
    size_t used = count < 0 ? (size_t)snprintf(figure.text, sizeof figure.text, "-") : 0;
    for (size_t i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            figure.text[used++] = ',';
        figure.text[used++] = digits[i];
    }
    return figure;
}

floe_figure floe_show_ratio(double ratio) {
    floe_figure figure = show_in_unit(isfinite(ratio) ? ratio : NAN, "");
    /* Near 1, the third decimal is what tells two programs apart. */
    if (ratio >= 0.9995 && ratio < 2)
        snprintf(figure.text, sizeof figure.text, "%.3f", ratio);
    return figure;
}

floe_figure floe_show_share(double share) {
    floe_figure figure = {""};
    if (share > 0 && share < 0.001)
        return (floe_figure){"<0.1%"};
    if (share >= 0 && share < 1e9)
        snprintf(figure.text, sizeof figure.text, "%.*f%%", share > 0 && share < 0.0995,
                 100 * share);
    return figure;
}
