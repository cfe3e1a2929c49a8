#include "bench/user/tokens.h"

#include "support/buffer.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_QUOTED_BYTES = 40, LONGEST_NUMBER = 400 };

typedef struct reader {
    floe_span rest;
    floe_span token; /* empty at the end */
    size_t line;
    size_t place; /* of the token in its line, from 1 */
} reader;

static void advance(reader *text) {
    const char *at = text->rest.bytes;
    const char *end = at + text->rest.length;
    for (; at < end && isspace((uint8_t)*at); at++) {
        text->line += *at == '\n';
        text->place = *at == '\n' ? 0 : text->place;
    }
    const char *start = at;
    while (at < end && !isspace((uint8_t)*at))
        at++;
    text->place++;
    text->token = (floe_span){start, (size_t)(at - start)};
    text->rest = (floe_span){at, (size_t)(end - at)};
}

/* NAN unless the whole token is a decimal number or an infinity. */
static double number_of(floe_span token) {
    char text[LONGEST_NUMBER + 1] = "";
    memcpy(text, token.bytes, FLOE_MIN(token.length, (size_t)LONGEST_NUMBER));
    char *end = NULL;
    const double value = strtod(text, &end);
    return token.length > 0 && end == text + token.length && strpbrk(text, "xX") == NULL ? value
                                                                                         : NAN;
}

static bool is_nan(floe_span token) {
    const size_t sign = token.length == 4 && token.bytes[0] == '-';
    return token.length == sign + 3 && strncasecmp(token.bytes + sign, "nan", 3) == 0;
}

static bool agree(floe_span found, floe_span expected, double tolerance) {
    if (found.length == expected.length && memcmp(found.bytes, expected.bytes, found.length) == 0)
        return true;
    if (isnan(tolerance))
        return false;
    /* Languages spell these in different ways. */
    const double right = number_of(expected);
    if (is_nan(expected) || isinf(right))
        return is_nan(expected) ? is_nan(found) : number_of(found) == right;
    /* A difference of just the tolerance must not fail by the rounding of the two numbers. */
    return fabs(number_of(found) - right) <= tolerance * (1 + 1e-9) * fmax(1, fabs(right));
}

/* A long token is quoted from shortly before `first`. */
static void put_token(floe_buffer *out, floe_span token, size_t first) {
    const size_t skipped = first > MOST_QUOTED_BYTES / 2 ? first - MOST_QUOTED_BYTES / 2 : 0;
    const size_t shown = FLOE_MIN(token.length - skipped, (size_t)MOST_QUOTED_BYTES);
    floe_buffer_put(out, token.length == 0 ? "the end of the output"
                         : skipped > 0     ? "\"..."
                                           : "\"");
    for (size_t i = skipped; i < skipped + shown; i++)
        floe_buffer_add(out, iscntrl((uint8_t)token.bytes[i]) ? "?" : token.bytes + i, 1);
    floe_buffer_put(out, token.length == 0 ? "" : skipped + shown < token.length ? "...\"" : "\"");
}

void floe_compare_tokens(floe_span output, floe_span answer, double tolerance,
                         floe_outcome *outcome) {
    reader found = {.rest = output, .line = 1};
    reader expected = {.rest = answer, .line = 1};
    do {
        advance(&found);
        advance(&expected);
    } while (expected.token.length > 0 && agree(found.token, expected.token, tolerance));
    if (found.token.length + expected.token.length == 0) {
        snprintf(outcome->cause, sizeof outcome->cause, "the output agrees with the answer");
        return;
    }
    size_t same = 0;
    while (same < FLOE_MIN(found.token.length, expected.token.length) &&
           found.token.bytes[same] == expected.token.bytes[same])
        same++;
    const reader *where = found.token.length > 0 ? &found : &expected;
    floe_buffer cause = {0};
    floe_buffer_printf(&cause, "line %zu, token %zu: expected ", where->line, where->place);
    put_token(&cause, expected.token, same);
    floe_buffer_put(&cause, ", found ");
    put_token(&cause, found.token, same);
    const double right = number_of(expected.token);
    if (isnan(tolerance) && memchr(expected.token.bytes, '.', expected.token.length) != NULL &&
        fabs(number_of(found.token) - right) <= 1e-4 * fmax(1, fabs(right)))
        floe_buffer_put(&cause, "; --tolerance lets reals differ");
    outcome->verdict = FLOE_VERDICT_WRONG_ANSWER;
    snprintf(outcome->cause, sizeof outcome->cause, "%s", cause.bytes);
    floe_buffer_free(&cause);
}
