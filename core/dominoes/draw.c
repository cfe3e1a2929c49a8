/* The start and the target side by side, for a terminal. */
#include "dominoes/board.h"
#include "stream.h"

#include <string.h>

enum { WIDEST = 23, TALLEST = 41, LABEL = 6 };

/* Each cell is two characters wide, so that it looks square. */
static const char *glyph(const floe_board *board, unsigned which, uint32_t cell) {
    static const char *const HALVES[] = {"╸ ", "╹ ", "╺━", "╻ "};
    return cell == board->hole[which] ? "o " : HALVES[floe_board_direction(board, which, cell)];
}

floe_status floe_dominoes_draw(floe_context *context, const floe_instance *instance,
                               floe_sink sink) {
    const floe_board *board = floe_as_board(instance);
    if (instance->rows > TALLEST || instance->cols > WIDEST)
        return FLOE_OK;
    char line[2 * WIDEST * 8 + 32];
    const int width = (int)FLOE_MAX(2 * instance->cols, (uint32_t)LABEL);
    snprintf(line, sizeof line, "%-*s  target\n", width, "start");
    FLOE_TRY(floe_put(context, sink, line, strlen(line)));
    for (uint32_t row = 0; row < instance->rows; row++) {
        size_t used = 0;
        for (unsigned which = FLOE_START; which <= FLOE_TARGET; which++) {
            for (uint32_t col = 0; col < instance->cols; col++)
                used += (size_t)snprintf(line + used, sizeof line - used, "%s",
                                         glyph(board, which, floe_board_cell(board, row, col)));
            used +=
                (size_t)snprintf(line + used, sizeof line - used, "%*s",
                                 which == FLOE_START ? width + 2 - 2 * (int)instance->cols : 0, "");
        }
        line[used - 1] = '\n';
        FLOE_TRY(floe_put(context, sink, line, used));
    }
    return FLOE_OK;
}
