#include "bench/results/gate_file.h"

#include <math.h>
#include <string.h>

/* Indexed by harm + 1. */
static const char *const CHANGE_NAMES[] = {"better", "none", "worse", NULL};
static const char *const NAME_KEYS[] = {"old", "new"};
static const char *const VERDICT_KEYS[] = {"old_verdict", "new_verdict"};

static void set_number(json_t *object, const char *key, double value) {
    if (isfinite(value))
        json_object_set_new(object, key, floe_json_number(value));
}

static json_t *comparison_to_json(const floe_comparison *comparison) {
    json_t *object = json_object();
    floe_json_set_text(object, "case", comparison->case_name);
    floe_json_set_text(object, "level", FLOE_LEVEL_NAMES[comparison->level]);
    floe_json_set_text(object, "verdict", floe_comparison_verdict(comparison));
    json_object_set_new(object, "regression", json_boolean(floe_is_regression(comparison)));
    json_t *reasons = json_array();
    floe_words words = floe_regression_reasons(comparison);
    for (size_t i = 0; i < words.count; i++)
        json_array_append_new(reasons, floe_json_text(words.items[i]));
    floe_words_free(&words);
    json_object_set_new(object, "reasons", reasons);
    json_object_set_new(object, "ratio", floe_json_number(comparison->ratio.value));
    set_number(object, "ratio_low", comparison->ratio.low);
    set_number(object, "ratio_high", comparison->ratio.high);
    set_number(object, "pairs", (double)comparison->pairs);
    if (comparison->slow_pairs > 0)
        set_number(object, "slow_pairs", (double)comparison->slow_pairs);
    floe_json_set_text(object, "pace", FLOE_PACE_NAMES[comparison->pace]);
    if (comparison->suspect)
        json_object_set_new(object, "suspect", json_true());
    floe_json_set_text(object, "subject", comparison->program);
    for (size_t side = FLOE_OLD; side <= FLOE_NEW; side++)
        if (comparison->verdicts[side] != FLOE_VERDICT_OK)
            floe_json_set_text(object, VERDICT_KEYS[side],
                               FLOE_VERDICT_NAMES[comparison->verdicts[side]]);
    json_t *measures = json_object();
    for (size_t i = 0; i < comparison->shift_count; i++) {
        const floe_shift *shift = &comparison->shifts[i];
        json_t *measure = json_object();
        set_number(measure, "before", shift->before);
        set_number(measure, "after", shift->after);
        floe_json_set_text(measure, "change", CHANGE_NAMES[shift->harm + 1]);
        json_object_set_new(measures, shift->kind->name, measure);
    }
    json_object_set_new(object, "measures", measures);
    return object;
}

json_t *floe_gate_to_json(const floe_gate_result *gate) {
    json_t *object = json_pack("{s:b}", "passed", gate->passed);
    for (size_t side = FLOE_OLD; side <= FLOE_NEW; side++)
        floe_json_set_text(object, NAME_KEYS[side], gate->names[side]);
    floe_json_set_text(object, "measure", gate->measure->name);
    set_number(object, "threshold_percent", 100 * gate->threshold);
    json_t *comparisons = json_array();
    for (size_t i = 0; i < gate->count; i++)
        json_array_append_new(comparisons, comparison_to_json(&gate->comparisons[i]));
    json_object_set_new(object, "comparisons", comparisons);
    json_t *hotspots = json_array();
    for (size_t i = 0; i < gate->hotspot_count; i++) {
        json_t *hotspot = json_object();
        floe_json_set_text(hotspot, "case", gate->hotspots[i].case_name);
        floe_json_set_text(hotspot, "function", gate->hotspots[i].function);
        set_number(hotspot, "before", gate->hotspots[i].before);
        set_number(hotspot, "after", gate->hotspots[i].after);
        set_number(hotspot, "cycles",
                   gate->hotspots[i].cause != NULL ? gate->hotspots[i].cycles : NAN);
        floe_json_set_text(hotspot, "cause", gate->hotspots[i].cause);
        json_array_append_new(hotspots, hotspot);
    }
    json_object_set_new(object, "hotspots", hotspots);
    json_t *notes = json_array();
    for (size_t i = 0; i < gate->notes.count; i++)
        json_array_append_new(notes, floe_json_text(gate->notes.items[i]));
    json_object_set_new(object, "notes", notes);
    return object;
}

/* Reads the fields of one object, and remembers the first that is at fault. */
typedef struct reader {
    const json_t *object;
    const char *fault;
} reader;

static void require(reader *self, const char *key, bool holds) {
    if (!holds && self->fault == NULL)
        self->fault = key;
}

/* NULL if the field is absent, null or of another type, which is a fault. */
static json_t *take(reader *self, const char *key, json_type type) {
    json_t *field = json_object_get(self->object, key);
    if (field == NULL || json_is_null(field))
        return NULL;
    const bool fits = json_typeof(field) == type || (type == JSON_REAL && json_is_number(field)) ||
                      (type == JSON_TRUE && json_is_boolean(field));
    require(self, key, fits);
    return fits ? field : NULL;
}

static double take_number(reader *self, const char *key) {
    const json_t *field = take(self, key, JSON_REAL);
    return field != NULL ? json_number_value(field) : NAN;
}

static double take_amount(reader *self, const char *key, double otherwise) {
    const double amount = take_number(self, key);
    require(self, key, !(amount < 0));
    return isnan(amount) ? otherwise : amount;
}

static size_t take_count(reader *self, const char *key) {
    const double count = take_amount(self, key, 0);
    require(self, key, count == floor(count) && count <= UINT32_MAX);
    return self->fault == NULL ? (size_t)count : 0;
}

static char *take_copy(reader *self, const char *key, bool required) {
    const json_t *field = take(self, key, JSON_STRING);
    require(self, key, field != NULL || !required);
    return field != NULL ? floe_copy(json_string_value(field)) : NULL;
}

static size_t find_name(const char *const *names, const char *name, size_t otherwise) {
    for (size_t i = 0; name != NULL && names[i] != NULL; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return otherwise;
}

static size_t take_choice(reader *self, const char *key, const char *const *names,
                          size_t otherwise) {
    const char *name = json_string_value(take(self, key, JSON_STRING));
    require(self, key, name == NULL || find_name(names, name, SIZE_MAX) != SIZE_MAX);
    return find_name(names, name, otherwise);
}

/* A measure from a later release is skipped; if it alone made a regression, the verdict does not
 * follow, and the comparison is refused. */
static void read_shifts(reader *outer, floe_comparison *comparison) {
    const json_t *measures = take(outer, "measures", JSON_OBJECT);
    const floe_measure_kind *kind = NULL;
    for (size_t i = 0; (kind = floe_measure_at(i)) != NULL; i++) {
        reader in = {json_object_get(measures, kind->name), NULL};
        floe_shift shift = {.kind = kind};
        shift.before = take_number(&in, "before");
        shift.after = take_number(&in, "after");
        shift.harm = (int)take_choice(&in, "change", CHANGE_NAMES, 1) - 1;
        const bool follows =
            shift.harm == 0 ||
            (isnan(shift.after) ? shift.harm > 0 && !isnan(shift.before)
                                : shift.harm == floe_harm(kind, shift.before, shift.after));
        require(outer, kind->name,
                in.object == NULL || (json_is_object(in.object) && in.fault == NULL && follows));
        floe_add_shift(comparison, shift);
    }
}

static void read_comparison(reader *in, floe_gate_result *gate) {
    floe_comparison *comparison = FLOE_APPEND(gate->comparisons, gate->count);
    const char *verdict = floe_json_get_text(in->object, "verdict");
    comparison->case_name = take_copy(in, "case", true);
    comparison->program = take_copy(in, "subject", false);
    comparison->level = (floe_level)take_choice(in, "level", FLOE_LEVEL_NAMES, FLOE_PROCESS);
    comparison->pace = (floe_pace)take_choice(in, "pace", FLOE_PACE_NAMES,
                                              find_name(FLOE_PACE_NAMES, verdict, FLOE_UNSURE));
    for (size_t side = FLOE_OLD; side <= FLOE_NEW; side++)
        comparison->verdicts[side] = (floe_verdict)take_choice(
            in, VERDICT_KEYS[side], FLOE_VERDICT_NAMES,
            find_name(FLOE_VERDICT_NAMES, side == FLOE_NEW ? verdict : NULL, FLOE_VERDICT_OK));
    floe_estimate *ratio = &comparison->ratio;
    ratio->value = take_amount(in, "ratio", NAN);
    ratio->low = take_amount(in, "ratio_low", -INFINITY);
    ratio->high = take_amount(in, "ratio_high", INFINITY);
    require(in, "ratio",
            !(ratio->value < ratio->low || ratio->value > ratio->high ||
              (comparison->pace == FLOE_SLOWER && ratio->value <= 1) ||
              (comparison->pace == FLOE_FASTER && ratio->value >= 1)));
    comparison->pairs = take_count(in, "pairs");
    comparison->slow_pairs = take_count(in, "slow_pairs");
    comparison->suspect = json_is_true(take(in, "suspect", JSON_TRUE));
    read_shifts(in, comparison);
    require(in, "verdict",
            verdict != NULL && strcmp(verdict, floe_comparison_verdict(comparison)) == 0);
    const json_t *regression = take(in, "regression", JSON_TRUE);
    require(in, "regression",
            regression == NULL || json_is_true(regression) == floe_is_regression(comparison));
}

static void read_hotspot(reader *in, floe_gate_result *gate) {
    floe_hotspot *hotspot = FLOE_APPEND(gate->hotspots, gate->hotspot_count);
    hotspot->case_name = take_copy(in, "case", true);
    hotspot->function = take_copy(in, "function", true);
    hotspot->before = take_amount(in, "before", 0);
    hotspot->after = take_amount(in, "after", 0);
    hotspot->cycles = take_number(in, "cycles");
    hotspot->cause = take_copy(in, "cause", false);
}

static floe_status read_list(floe_context *context, const json_t *list, const char *what,
                             void (*read_item)(reader *, floe_gate_result *),
                             floe_gate_result *gate) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        reader in = {json_array_get(list, i), NULL};
        read_item(&in, gate);
        if (in.fault != NULL)
            return FLOE_REFUSE(context, 0, 0,
                               "gate: %s %zu: \"%s\" is missing, not valid, or at odds with the "
                               "other fields",
                               what, i + 1, in.fault);
    }
    return FLOE_OK;
}

floe_status floe_gate_from_json(floe_context *context, const json_t *object,
                                floe_gate_result *gate) {
    reader in = {object, NULL};
    require(&in, "passed", take(&in, "passed", JSON_TRUE) != NULL);
    gate->passed = json_is_true(json_object_get(object, "passed"));
    for (size_t side = FLOE_OLD; side <= FLOE_NEW; side++)
        gate->names[side] = take_copy(&in, NAME_KEYS[side], false);
    const char *measure = json_string_value(take(&in, "measure", JSON_STRING));
    gate->measure = floe_measure_kind_of(measure != NULL ? measure : FLOE_TIME_MEASURE);
    require(&in, "measure", gate->measure->name != NULL);
    gate->threshold =
        floe_least_fraction(gate->measure, take_amount(&in, "threshold_percent", NAN) / 100);
    const json_t *notes = take(&in, "notes", JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(notes); i++) {
        const char *note = json_string_value(json_array_get(notes, i));
        require(&in, "notes", note != NULL);
        floe_words_add(&gate->notes, note != NULL ? note : "");
    }
    const json_t *comparisons = take(&in, "comparisons", JSON_ARRAY);
    const json_t *hotspots = take(&in, "hotspots", JSON_ARRAY);
    require(&in, "comparisons", comparisons != NULL);
    if (in.fault != NULL)
        return FLOE_REFUSE(context, 0, 0, "gate: \"%s\" is missing or not valid", in.fault);
    FLOE_TRY(read_list(context, comparisons, "comparison", read_comparison, gate));
    FLOE_TRY(read_list(context, hotspots, "hotspot", read_hotspot, gate));
    if (gate->passed && floe_tally_gate(gate).regressions > 0)
        return FLOE_REFUSE(context, 0, 0, "gate: \"passed\" is true beside a regression");
    return FLOE_OK;
}
