#include "cli/show/render.h"

const cli_style CLI_STYLES[FLOE_PAINT_COUNT] = {
    [FLOE_PAINT_BLANK] = {0xffffff, 15, "  ", false, NULL},
    [FLOE_PAINT_WEST] = {0x2f6fd0, 33, NULL, false, NULL},
    [FLOE_PAINT_NORTH] = {0xf2c230, 220, NULL, false, NULL},
    [FLOE_PAINT_EAST] = {0x7fd4e8, 117, NULL, false, NULL},
    [FLOE_PAINT_SOUTH] = {0x35a352, 35, NULL, false, NULL},
    [FLOE_PAINT_HOLE] = {0x111111, 244, "o ", false, "hole"},
    [FLOE_PAINT_SETTLED] = {0xdadde2, 245, "· ", false, "settled"},
    [FLOE_PAINT_PATH] = {0xf08a24, 208, NULL, false, "path"},
    [FLOE_PAINT_CYCLE] = {0x7550b5, 99, NULL, true, "cycle"},
    [FLOE_PAINT_OTHER_CYCLE] = {0xb79be6, 141, NULL, true, NULL},
    [FLOE_PAINT_FREE] = {0xeef1f5, 245, "· ", false, NULL},
    [FLOE_PAINT_WALL] = {0x39424e, 240, "██", false, "wall"},
    [FLOE_PAINT_START] = {0x2f6fd0, 33, "S ", false, "start"},
    [FLOE_PAINT_GOAL] = {0x35a352, 35, "G ", false, "goal"},
    [FLOE_PAINT_VISITED] = {0x9fd8e8, 44, "* ", false, "visited"},
    [FLOE_PAINT_WRONG] = {0xf09a90, 203, "x ", false, "wrong"},
    [FLOE_PAINT_FAULT] = {0xc80000, 196, "! ", false, "where it goes wrong"},
    [FLOE_PAINT_ROUTE] = {0x0b4f6c, 24, "  ", false, NULL},
};

uint32_t cli_paints_used(const floe_picture *picture) {
    uint32_t used = 0;
    for (size_t panel = 0; panel < picture->count; panel++)
        for (size_t i = 0; i < (size_t)picture->rows * picture->cols; i++)
            used |= 1U << (picture->panels[panel].cells[i] & FLOE_PAINT_BITS);
    return used;
}
