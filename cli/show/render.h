/* A picture in each of the forms that `floe show` offers. */
#ifndef FLOE_CLI_SHOW_RENDER_H
#define FLOE_CLI_SHOW_RENDER_H

#include "core/picture.h"

typedef struct cli_style {
    uint32_t rgb;
    uint8_t ansi;        /* of a terminal's 256 colours */
    const char *glyph;   /* two columns for a single cell; NULL to draw it as half a domino */
    bool light;          /* as half a domino: in thin lines */
    const char *meaning; /* NULL if it needs no word in a legend */
} cli_style;

extern const cli_style CLI_STYLES[FLOE_PAINT_COUNT];

/* A bit for each paint that the picture has. */
uint32_t cli_paints_used(const floe_picture *picture);

/* On stdout, in colour if that is a terminal and NO_COLOR is not set. */
void cli_render_terminal(const floe_picture *picture);
floe_status cli_render_png(floe_context *context, const floe_picture *picture, FILE *file);
/* One panel as a PNG of at most `side` pixels each way. */
floe_status cli_render_thumbnail(floe_context *context, const floe_picture *picture,
                                 const floe_panel *panel, uint32_t side, FILE *file);
floe_status cli_render_svg(floe_context *context, const floe_picture *picture, const char *caption,
                           FILE *file);
/* One offline page that steps through the attempt. */
floe_status cli_render_player(floe_context *context, const floe_instance *instance,
                              const floe_attempt *attempt, const char *title, const char *caption,
                              FILE *file);

#endif
