/* The page is player.html, then the case as JSON, then the scripts. */
#include "cli/show/render.h"
#include "core/puzzle.h"
#include "support/json.h"

extern const floe_span CLI_PLAYER_PAGE;
extern const floe_span CLI_PLAYER_GAMES;
extern const floe_span CLI_PLAYER_VIEWS;
extern const floe_span CLI_PLAYER_SCRIPT;

/* A `Fault` of games.js, or null. One that has no place comes after all the moves. */
static json_t *describe_fault(const floe_attempt *attempt) {
    static const char *const KINDS[FLOE_FAULT_KIND_COUNT] = {
        [FLOE_FAULT_UNPLACED] = "unplaced", [FLOE_FAULT_ILLEGAL] = "illegal",
        [FLOE_FAULT_SURPLUS] = "surplus",   [FLOE_FAULT_FOREIGN] = "foreign",
        [FLOE_FAULT_GAP] = "gap",           [FLOE_FAULT_WRONG_KEY] = "key",
        [FLOE_FAULT_WRONG_MARK] = "mark",   [FLOE_FAULT_UNFINISHED] = "unfinished",
    };
    if (attempt->judgement.ruling == FLOE_ACCEPTED)
        return json_null();
    const floe_fault *fault = &attempt->trace.fault;
    const json_int_t moves =
        fault->kind == FLOE_FAULT_UNPLACED ? (json_int_t)attempt->trace.played.count : fault->moves;
    return json_pack("{s:s, s:I, s:i, s:s, s:i, s:i, s:i, s:o}", "kind", KINDS[fault->kind],
                     "moves", moves, "found", fault->found, "quoted",
                     floe_quote_byte(fault->found).text, "expected", fault->expected, "panel",
                     (int)fault->map, "cell", (int)fault->cell, "reason",
                     floe_json_text(attempt->judgement.reason));
}

floe_status cli_render_player(floe_context *context, const floe_instance *instance,
                              const floe_attempt *attempt, const char *title, const char *caption,
                              FILE *file) {
    floe_buffer input = {0};
    floe_buffer moves = {0};
    floe_buffer data = {0};
    const floe_status status = floe_write(context, instance, floe_buffer_sink(&input));
    /* Escaping every '<' of a board would treble the page. */
    for (size_t i = 0; i < input.length; i++)
        input.bytes[i] = (char)(input.bytes[i] == '<' ? '(' : input.bytes[i]);
    for (size_t i = 0; i < attempt->trace.played.count; i++)
        floe_buffer_add(&moves, &(char){(char)attempt->trace.played.items[i]}, 1);
    json_t *colours = json_array();
    for (size_t paint = 0; paint < FLOE_PAINT_COUNT; paint++)
        json_array_append_new(colours, json_integer(CLI_STYLES[paint].rgb));
    floe_json_print(&data,
                    json_pack("{s:s, s:s, s:s, s:o, s:o, s:o, s:o}", "puzzle",
                              floe_instance_puzzle(instance)->name, "input",
                              floe_buffer_text(&input), "moves", floe_buffer_text(&moves), "title",
                              floe_json_text(title), "caption", floe_json_text(caption), "fault",
                              describe_fault(attempt), "colours", colours));

    fprintf(file, "%s<script id=\"case\" type=\"application/json\">", CLI_PLAYER_PAGE.bytes);
    for (size_t i = 0; i < data.length; i++) {
        if (data.bytes[i] == '<')
            fputs("\\u003c", file);
        else
            fputc(data.bytes[i], file);
    }
    fprintf(file, "</script>\n<script>\n%s%s%s</script>\n", CLI_PLAYER_GAMES.bytes,
            CLI_PLAYER_VIEWS.bytes, CLI_PLAYER_SCRIPT.bytes);
    floe_buffer_free(&data);
    floe_buffer_free(&moves);
    floe_buffer_free(&input);
    return status;
}
