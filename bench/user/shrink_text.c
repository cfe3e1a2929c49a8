/* A list in an input is a run of lines, the tokens of a line, or the characters of a token, and
 * some earlier number counts it. Each guess at a list and its count is tried, and the validator
 * tells. */
#include "bench/user/shrink_text.h"

#include "bench/user/passes.h"
#include "support/must.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

enum { EARLY_TOKENS = 6, FEW_TOKENS = 200, NO_COUNT = -1, NO_LABELS = -1 };

typedef struct token {
    size_t start;
    size_t length;
    size_t line;
    size_t column; /* its place in the line */
    size_t width;  /* how many tokens that has */
} token;

typedef struct tokens {
    const char *text;
    token *items;
    size_t count;
    size_t lines;
} tokens;

static tokens split(const floe_buffer *text) {
    tokens all = {.text = floe_buffer_text(text)};
    for (size_t at = 0, column = 0; at < text->length;) {
        size_t length = 0;
        while (at + length < text->length && !isspace((uint8_t)all.text[at + length]))
            length++;
        if (length > 0)
            *FLOE_APPEND(all.items, all.count) = (token){at, length, all.lines, column++, 0};
        at += length;
        if (at == text->length || all.text[at++] == '\n') {
            for (size_t i = all.count - column; i < all.count; i++)
                all.items[i].width = column;
            all.lines++;
            column = 0;
        }
    }
    return all;
}

static bool is_number(const tokens *all, size_t index, int64_t *value) {
    const char *start = all->text + all->items[index].start;
    char *end = NULL;
    if (all->items[index].length > 18)
        return false;
    *value = strtoll(start, &end, 10);
    return end == start + all->items[index].length;
}

typedef enum unit { LINES, TOKENS, CHARACTERS, UNITS } unit;

/* Lists of one length are cut alike, as two arrays or the rows of a grid must be. */
typedef struct list {
    unit unit;
    ptrdiff_t count; /* the token that counts it, or NO_COUNT */
    size_t length;
    /* If numbers in the input name its elements, as a tree's do, they must follow a cut. This is
     * then the first element's number, and else NO_LABELS. */
    int64_t first_label;
} list;

typedef struct cut {
    const list *list;
    size_t first;
    size_t last;
    size_t first_line;
    int64_t first_label;
} cut;

static bool is_cut(const cut *made, const token *item) {
    const size_t place = made->list->unit == LINES ? item->line - made->first_line : item->column;
    const bool listed = made->list->unit == LINES ||
                        (made->list->unit == TOKENS && item->width == made->list->length);
    return listed && item->line >= made->first_line && place >= made->first && place < made->last;
}

static void put_token(floe_buffer *out, const tokens *all, size_t index, const cut *made) {
    const token *item = &all->items[index];
    const char *text = all->text + item->start;
    const int64_t gone = (int64_t)(made->last - made->first);
    const bool follows = (ptrdiff_t)index > made->list->count;
    int64_t value = 0;
    if ((ptrdiff_t)index == made->list->count && is_number(all, index, &value)) {
        floe_buffer_printf(out, "%" PRId64, value - gone);
    } else if (follows && made->list->unit == CHARACTERS && item->length == made->list->length) {
        floe_buffer_add(out, text, made->first);
        floe_buffer_add(out, text + made->last, item->length - made->last);
    } else if (follows && made->list->first_label != NO_LABELS && item->line >= made->first_line &&
               is_number(all, index, &value) && value >= made->first_label) {
        floe_buffer_printf(out, "%" PRId64, FLOE_MAX(value - gone, made->first_label - 1));
    } else {
        floe_buffer_add(out, text, item->length);
    }
}

static floe_status try_cut(floe_shrinker *shrinker, void *user, size_t first, size_t last,
                           bool *kept) {
    list *wanted = user;
    const tokens all = split(&floe_best_draft(shrinker)->text);
    int64_t count = (int64_t)wanted->length;
    const bool counted = wanted->count != NO_COUNT && (size_t)wanted->count < all.count &&
                         is_number(&all, (size_t)wanted->count, &count);
    const cut made = {wanted, first, last, counted ? all.items[wanted->count].line + 1 : 0,
                      (int64_t)first + wanted->first_label};
    floe_draft *draft = floe_draft_like(floe_best_draft(shrinker), 0);
    for (size_t line = 0, next = 0; line < all.lines; line++) {
        for (const char *gap = ""; next < all.count && all.items[next].line == line; next++) {
            if (is_cut(&made, &all.items[next]))
                continue;
            floe_buffer_put(&draft->text, gap);
            put_token(&draft->text, &all, next, &made);
            gap = " ";
        }
        if (wanted->unit != LINES || !is_cut(&made, &(token){.line = line}))
            floe_buffer_put(&draft->text, "\n");
    }
    free(all.items);
    FLOE_TRY(floe_try_draft(shrinker, draft,
                            count >= (int64_t)(last - first) ? FLOE_OK : FLOE_FAILED, kept));
    wanted->length -= *kept ? last - first : 0;
    return FLOE_OK;
}

/* The length of the longest such list that the token could count, which may also count one more. */
static size_t find_length(const floe_buffer *text, unit kind, ptrdiff_t count) {
    const tokens all = split(text);
    int64_t value = INT64_MAX;
    size_t longest = 0;
    if (count == NO_COUNT ||
        ((size_t)count < all.count && is_number(&all, (size_t)count, &value) && value > 0)) {
        const size_t first_line = count == NO_COUNT ? 0 : all.items[count].line + 1;
        for (size_t i = (size_t)(count + 1); kind != LINES && i < all.count; i++) {
            const size_t length = kind == TOKENS ? all.items[i].width : all.items[i].length;
            if (count == NO_COUNT || (uint64_t)value - length <= 1)
                longest = FLOE_MAX(longest, length);
        }
        if (kind == LINES && (count == NO_COUNT || (uint64_t)value <= all.lines - first_line + 1))
            longest = all.lines - first_line;
    }
    free(all.items);
    return longest;
}

static floe_status lower_number(floe_shrinker *shrinker, size_t index, bool *progress) {
    for (bool kept = true; kept;) {
        const floe_draft *best = floe_best_draft(shrinker);
        const tokens all = split(&best->text);
        int64_t value = 0;
        const token item =
            index < all.count && is_number(&all, index, &value) ? all.items[index] : (token){0};
        free(all.items);
        const int64_t values[] = {0, 1, value / 16, value / 2, value - value / 4};
        kept = false;
        for (size_t i = 0;
             i < FLOE_COUNT(values) && item.length > 0 && !kept && floe_shrinker_has_time(shrinker);
             i++) {
            if (values[i] == value || (i > 1 && (values[i] == 0 || values[i] == 1)))
                continue;
            floe_draft *draft = floe_draft_like(best, 0);
            floe_buffer_add(&draft->text, best->text.bytes, item.start);
            floe_buffer_printf(&draft->text, "%" PRId64 "%s", values[i],
                               best->text.bytes + item.start + item.length);
            FLOE_TRY(floe_try_draft(shrinker, draft, FLOE_OK, &kept));
        }
        *progress |= kept;
    }
    return FLOE_OK;
}

static size_t count_tokens(const floe_shrinker *shrinker) {
    const tokens all = split(&floe_best_draft(shrinker)->text);
    free(all.items);
    return all.count;
}

static floe_status cut_lists(floe_shrinker *shrinker, ptrdiff_t count, size_t patience,
                             bool *progress) {
    static const list GUESSES[] = {{LINES, .first_label = NO_LABELS},
                                   {TOKENS, .first_label = NO_LABELS},
                                   {CHARACTERS, .first_label = NO_LABELS},
                                   {LINES, .first_label = 2},
                                   {TOKENS, .first_label = 2},
                                   {LINES, .first_label = 1},
                                   {TOKENS, .first_label = 1}};
    for (size_t i = 0;
         i < (count == NO_COUNT ? UNITS : FLOE_COUNT(GUESSES)) && floe_shrinker_has_time(shrinker);
         i++) {
        list wanted = GUESSES[i];
        wanted.count = count;
        wanted.length = find_length(&floe_best_draft(shrinker)->text, wanted.unit, count);
        FLOE_TRY(floe_shrink_runs(shrinker, wanted.length, patience, try_cut, &wanted, progress));
    }
    return FLOE_OK;
}

static floe_status pass(floe_shrinker *shrinker, size_t patience, bool *progress) {
    const size_t counts =
        count_tokens(shrinker) <= FEW_TOKENS ? count_tokens(shrinker) : EARLY_TOKENS;
    for (size_t count = 0; count < counts; count++)
        FLOE_TRY(cut_lists(shrinker, (ptrdiff_t)count, patience, progress));
    FLOE_TRY(cut_lists(shrinker, NO_COUNT, patience, progress));
    const size_t left = count_tokens(shrinker);
    for (size_t index = 0; left <= FEW_TOKENS && index < left; index++)
        FLOE_TRY(lower_number(shrinker, index, progress));
    return FLOE_OK;
}

floe_status floe_shrink_text(floe_shrinker *shrinker) {
    return floe_shrink_patiently(shrinker, pass);
}
