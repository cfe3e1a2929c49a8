#include "bench/report/html/tables.h"

#include "bench/report/html/markup.h"

#include <string.h>

uint64_t floe_used_columns(const floe_table *table) {
    uint64_t used = 0;
    for (size_t column = 0; table->alignment[column] != '\0'; column++)
        used |= (uint64_t)floe_table_shows_column(table, column) << column;
    return used;
}

void floe_put_cells(const floe_page *page, const floe_table *table, size_t row, uint64_t columns,
                    size_t names) {
    const size_t count = strlen(table->alignment);
    for (size_t column = 0; column < count; column++) {
        const char *text = table->cells.items[row * count + column];
        if ((columns >> column & 1) == 0)
            continue;
        floe_buffer_printf(page->out, "<%s%s>", row > 0 ? "td" : "th",
                           table->alignment[column] == 'n' &&
                                   (column < names || column + 1 == count)
                               ? " class=\"name\""
                           : column < names                  ? ""
                           : table->alignment[column] == 'r' ? " class=\"r\""
                                                             : " class=\"l\"");
        if (row > 0 && strcmp(table->cells.items[column], "program") == 0)
            floe_put_program(page, text);
        else if (strcmp(text, "FAIL") == 0 && column == 0)
            floe_buffer_put(page->out, "<b class=\"worse tight\">FAIL</b>");
        else
            floe_put_name(page, "", text, "");
        floe_buffer_put(page->out, row > 0 ? "</td>" : "</th>");
    }
}

void floe_put_html_table(const floe_page *page, floe_table table, size_t names) {
    floe_buffer *out = page->out;
    const size_t columns = strlen(table.alignment);
    const uint64_t used = floe_used_columns(&table);
    if (floe_table_has_rows(&table)) {
        floe_buffer_put(out, "<table class=\"plain\"><thead><tr>");
        floe_put_cells(page, &table, 0, used, names);
        floe_buffer_put(out, "</tr></thead><tbody>\n");
        for (size_t row = 1; row < table.cells.count / columns; row++) {
            floe_buffer_put(out, "<tr data-name=\"");
            for (size_t column = 0; column < columns; column++)
                if (column < names || table.alignment[column] == 'n')
                    floe_put_html(out, "", table.cells.items[row * columns + column], " ");
            floe_buffer_put(out, "\">");
            floe_put_cells(page, &table, row, used, names);
            floe_buffer_put(out, "</tr>\n");
        }
        floe_buffer_put(out, "</tbody></table>\n");
    }
    floe_table_free(&table);
}
