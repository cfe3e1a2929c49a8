#include "bench/results/gate_file.h"
#include "core/tests/helpers.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static const char WHOLE[] =
    "{'passed': false, 'old': 'a', 'new': 'b', 'measure': 'time_ns', 'threshold_percent': 25, "
    "'comparisons': ["
    "{'case': 'c', 'level': 'kernel', 'verdict': 'worse', 'regression': true, 'reasons': "
    "['more moves'], 'ratio': 1.125, 'ratio_low': 0.875, 'ratio_high': 1.25, 'pairs': 9, "
    "'pace': 'same', 'subject': 'b', 'measures': {"
    "'time_ns': {'before': 8, 'after': 9, 'change': 'none'}, "
    "'moves': {'before': -1, 'after': 4, 'change': 'worse'}}}, "
    "{'case': 'd', 'level': 'process', 'verdict': 'crash', 'regression': true, 'reasons': "
    "['crash'], 'ratio': null, 'pairs': 0, 'pace': 'unsure', 'suspect': true, "
    "'old_verdict': 'time-limit', 'new_verdict': 'crash', 'measures': {}}], "
    "'hotspots': [{'case': 'c', 'function': 'f', 'before': 1, 'after': 2}], 'notes': ['n']}";

/* Of the text with its first `part` replaced, and with double quotes for single ones. */
static json_t *parse(const char *text, const char *part, const char *replacement) {
    const char *at = strstr(text, part);
    cr_assert_not_null(at, "%s", part);
    char *edited = floe_format("%.*s%s%s", (int)(at - text), text, replacement, at + strlen(part));
    for (char *quote = edited; (quote = strchr(quote, '\'')) != NULL;)
        *quote = '"';
    json_t *object = json_loads(edited, 0, NULL);
    cr_assert_not_null(object, "%s", edited);
    free(edited);
    return object;
}

Test(gate_file, a_gate_is_read_back_whole_and_unknown_fields_are_ignored, .timeout = 600) {
    floe_context context;
    floe_gate_result gate = {0};
    floe_context_init(&context);
    json_t *expected = parse(WHOLE, "", "");
    json_t *later = parse(WHOLE, "'moves'", "'joules': {'before': 1}, 'moves'");
    ASSERT_OK(&context, floe_gate_from_json(&context, later, &gate));
    json_t *written = floe_gate_to_json(&gate);
    cr_assert(json_equal(written, expected), "%s", json_dumps(written, 0));
    json_decref(written);
    json_decref(later);
    json_decref(expected);
    floe_gate_result_free(&gate);
}

Test(gate_file, a_field_that_is_wrong_or_contradicts_another_is_named, .timeout = 600) {
    static const char *const EDITS[][3] = {
        {"'passed': false", "'passed': true", "beside a regression"},
        {"'passed': false", "'passed': 0", "\"passed\""},
        {"'time_ns'", "'joules'", "\"measure\""},
        {"25", "-1", "\"threshold_percent\""},
        {"'comparisons'", "'rows'", "\"comparisons\""},
        {"'case': 'd'", "'case': 4", "comparison 2: \"case\""},
        {"'kernel'", "'thread'", "\"level\""},
        {"'verdict': 'worse'", "'verdict': 'same'", "\"verdict\""},
        {"'regression': true", "'regression': false", "\"regression\""},
        {"1.125", "1.5", "\"ratio\""},
        {"'pace': 'same'", "'pace': 'faster'", "\"ratio\""},
        {"'pairs': 9", "'pairs': 1e300", "\"pairs\""},
        {"'after': 4", "'after': -1", "\"moves\""},
        {"'function': 'f'", "'name': 'f'", "hotspot 1: \"function\""},
        {"['n']", "[1]", "\"notes\""},
    };
    for (size_t i = 0; i < FLOE_COUNT(EDITS); i++) {
        floe_context context;
        floe_gate_result gate = {0};
        floe_context_init(&context);
        json_t *object = parse(WHOLE, EDITS[i][0], EDITS[i][1]);
        cr_expect_neq(floe_gate_from_json(&context, object, &gate), FLOE_OK, "%s", EDITS[i][1]);
        cr_expect_not_null(strstr(context.error.cause, EDITS[i][2]), "%s", context.error.cause);
        json_decref(object);
        floe_gate_result_free(&gate);
    }
}
