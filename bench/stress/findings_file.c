#include "bench/stress/findings_file.h"

#include "bench/language/language.h"
#include "bench/results/measure.h"
#include "bench/stress/failure.h"
#include "support/json.h"
#include "support/notes.h"
#include "support/output.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1 };

static void set_number(json_t *object, const char *key, double value) {
    json_object_set_new(object, key, floe_json_number(value));
}

static json_t *origin_json(const char *name, const char *origin, const floe_recipe *recipe) {
    json_t *object = json_object();
    floe_json_set_text(object, "case", name);
    floe_json_set_text(object, "recipe", recipe->family != NULL ? origin : NULL);
    return object;
}

static void set_extreme(json_t *root, const char *key, const floe_extreme *extreme,
                        const char *measure) {
    if (extreme->name == NULL)
        return;
    json_t *object = origin_json(extreme->name, extreme->origin, &extreme->recipe);
    set_number(object, "time_ns", (double)extreme->wall_ns);
    set_number(object, "peak_rss_bytes", (double)extreme->peak_rss_bytes);
    if (!isnan(extreme->figure))
        set_number(object, measure, extreme->figure);
    json_object_set_new(root, key, object);
}

json_t *floe_findings_json(const floe_stress *stress, const floe_stress_result *result) {
    const floe_tally *tally = &result->tally;
    const floe_execution *failure = &result->failure;
    const floe_language *language = stress->subject->language;
    const char *measure = stress->problem->measure;
    json_t *root = json_object();
    set_number(root, "format", FORMAT);
    floe_json_set_text(root, "puzzle", stress->problem->name);
    floe_json_set_text(root, "program", stress->subject->name);
    floe_json_set_text(root, "language", language != NULL ? language->name : NULL);
    json_object_set_new(root, "passed", json_boolean(!floe_has_failed(failure)));
    set_number(root, "cases_passed", (double)tally->passed);
    set_number(root, "elapsed_ns", round(result->seconds * 1e9));
    if (tally->passed > 0)
        json_object_set_new(root, "largest", floe_extent_json(tally->largest));
    set_extreme(root, "slowest", &tally->slowest, measure);
    set_extreme(root, "hungriest", &tally->most_memory, measure);
    set_extreme(root,
                measure != NULL && strcmp(measure, FLOE_SCORE_MEASURE) == 0 ? "lowest_score"
                                                                            : "wordiest",
                &tally->worst_answer, measure);
    if (floe_has_failed(failure)) {
        json_t *object =
            origin_json(failure->input.name, failure->input.origin, &failure->input.recipe);
        floe_json_set_text(object, "verdict", FLOE_VERDICT_NAMES[failure->outcome.verdict]);
        floe_json_set_text(object, "cause", failure->outcome.cause);
        json_object_set_new(root, "failure", object);
    }
    return root;
}

floe_status floe_save_findings(floe_context *context, const char *path, json_t *findings,
                               const floe_execution *failure, const char *folder) {
    if (folder != NULL && floe_has_failed(failure)) {
        json_t *minimal = floe_extent_json(failure->input.extent);
        char *input = floe_format("%s/minimal.in", folder);
        floe_json_set_text(minimal, "input", input);
        floe_json_set_text(minimal, "cause", failure->outcome.cause);
        json_object_set_new(json_object_get(findings, "failure"), "minimal", minimal);
        free(input);
    }
    floe_words notes = {0};
    floe_list_notes(&notes);
    json_object_set_new(findings, "notes", json_array());
    for (size_t i = 0; i < notes.count; i++)
        json_array_append_new(json_object_get(findings, "notes"), floe_json_text(notes.items[i]));
    floe_words_free(&notes);
    floe_buffer text = {0};
    floe_json_print(&text, findings);
    const floe_status status = floe_write_file(context, path, floe_buffer_span(&text));
    floe_buffer_free(&text);
    return status;
}
