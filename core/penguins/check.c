/* Judges a penguin answer. Only one is right, so the checker solves the maze and compares; it plays
 * the given keys as well, to say in what way they are wrong. */
#include "core/penguins/maze.h"

#include <inttypes.h>
#include <string.h>

typedef struct maze_review {
    floe_text *text;
    const floe_maze *maze;
    floe_answer correct;
    floe_judgement *judgement;
    int64_t claimed; /* the count on the first line */
    int64_t given;   /* the keys on the second */
    int64_t agreed;  /* how many of them, from the first, are the right ones */
    uint8_t first_wrong;
    uint32_t cells[2];
    floe_fault fault;
} maze_review;

static void note_fault(maze_review *review, floe_fault_kind kind, int64_t moves, uint8_t found) {
    review->fault.kind = kind;
    review->fault.moves = moves;
    review->fault.found = found;
}

static floe_status read_claim(maze_review *review) {
    floe_line line;
    FLOE_TRY(floe_text_read_line(review->text, &line));
    uint32_t count = 0;
    if (line.length == 2 && memcmp(line.bytes, "-1", 2) == 0)
        review->claimed = -1;
    else if (floe_line_number(&line, &count))
        review->claimed = count;
    else
        return FLOE_REFUSE(review->text->context, line.number, line.column,
                           "expected the number of keys, but found %s",
                           line.length > 0 ? floe_quote_line(&line).text : "no output");
    return FLOE_OK;
}

static bool is_map_mark(uint8_t byte) {
    return byte == '.' || byte == '#' || byte == 'A';
}

/* Whether a row of the maps comes next, as it does where a program has left its keys out. */
static floe_status peek_at_maps(maze_review *review, bool *found) {
    floe_text *text = review->text;
    *found = is_map_mark(text->buffer[text->begin]);
    if (!*found)
        return FLOE_OK;
    floe_line line;
    FLOE_TRY(floe_text_peek_line(text, &line));
    const floe_line word = floe_line_take_word(&line);
    for (size_t i = 0; i < word.length; i++)
        *found = *found && is_map_mark(word.bytes[i]);
    return FLOE_OK;
}

/* After the last key that could be read, only the maps may follow, on a line of their own. */
static floe_status refuse_what_breaks_keys(maze_review *review) {
    floe_text *text = review->text;
    const uint64_t key_line = text->line;
    FLOE_TRY(floe_text_skip_blanks(text));
    if (text->begin == text->end)
        return FLOE_OK;
    const uint8_t extra = text->buffer[text->begin];
    const uint64_t line = text->line;
    const uint64_t column = text->column;
    const bool foreign = floe_key_of_letter(extra) == FLOE_KEYS;
    bool fine = line != key_line && (foreign || review->given == review->claimed);
    if (review->given == 0 && review->claimed > 0)
        FLOE_TRY(peek_at_maps(review, &fine));
    if (fine || review->claimed == 0)
        return FLOE_OK;
    note_fault(review, foreign ? FLOE_FAULT_FOREIGN : FLOE_FAULT_GAP, review->given, extra);
    return FLOE_REFUSE(
        text->context, line, column, "%s %s: the keys are one unbroken line of D L R U",
        floe_quote_byte(extra).text, foreign ? "does not belong here" : "follows a gap");
}

/* Reads one key more than was claimed at most, and no more than there are states. */
static floe_status play_keys(maze_review *review, floe_list *played) {
    floe_text *text = review->text;
    const int64_t states = (int64_t)review->maze->cells * review->maze->cells;
    const int64_t most = FLOE_MIN(review->claimed, FLOE_MAX(states, (int64_t)1 << 20));
    FLOE_TRY(floe_text_skip_blanks(text));
    while (review->given <= most) {
        FLOE_TRY(floe_text_fill(text, 1));
        const uint8_t letter = text->begin < text->end ? text->buffer[text->begin] : 0;
        const unsigned key = floe_key_of_letter(letter);
        if (key == FLOE_KEYS)
            break;
        if (review->agreed == review->given) {
            review->first_wrong = letter;
            review->agreed += review->given < review->correct.length &&
                              (uint8_t)review->correct.moves[review->given] == letter;
        }
        for (unsigned penguin = 0; penguin < 2; penguin++)
            review->cells[penguin] =
                floe_maze_step(review->maze, penguin, review->cells[penguin], key);
        if (played != NULL)
            FLOE_TRY(floe_list_push(text->context, played, letter));
        review->given++;
        floe_text_advance(text, 1);
    }
    review->judgement->moves = review->agreed;
    return review->given > most ? FLOE_OK : refuse_what_breaks_keys(review);
}

/* Notes nothing where only the count is wrong. */
static void note_wrong_keys(maze_review *review) {
    const int64_t agreed = review->agreed;
    if (agreed < FLOE_MIN(review->given, review->correct.length)) {
        note_fault(review, FLOE_FAULT_WRONG_KEY, agreed, review->first_wrong);
        review->fault.expected = (uint8_t)review->correct.moves[agreed];
    } else if (agreed < review->given) {
        note_fault(review, FLOE_FAULT_SURPLUS, agreed, review->first_wrong);
    } else if (agreed < review->correct.length && review->given <= review->claimed) {
        note_fault(review, FLOE_FAULT_UNFINISHED, agreed, 0);
    }
}

static floe_status rule_on_wrong_keys(maze_review *review) {
    note_wrong_keys(review);
    const uint32_t goal = floe_maze_goal(review->maze);
    char detail[100] = "";
    if (review->agreed < FLOE_MIN(review->given, review->correct.length))
        snprintf(detail, sizeof detail, "; the first wrong key is key %" PRId64 ": %c, not %c",
                 review->agreed + 1, review->first_wrong, review->correct.moves[review->agreed]);
    if (review->given != review->claimed)
        return floe_rule(
            review->judgement, FLOE_WRONG_ANSWER,
            "the first line says %" PRId64 " key%s, but %s follow, and %" PRId64 " is right%s",
            review->claimed, FLOE_PLURAL(review->claimed),
            review->given < review->claimed ? "fewer" : "more", review->correct.length, detail);
    if (review->cells[0] != goal || review->cells[1] != goal)
        return floe_rule(review->judgement, FLOE_WRONG_ANSWER,
                         "after %" PRId64 " key%s the %s penguin is not on its goal%s",
                         review->given, FLOE_PLURAL(review->given),
                         review->cells[0] != goal ? "left" : "right", detail);
    if (review->given != review->correct.length)
        return floe_rule(review->judgement, FLOE_WRONG_ANSWER,
                         "not shortest: %" PRId64 " keys, where %" PRId64 " %s enough%s",
                         review->given, review->correct.length,
                         review->correct.length == 1 ? "is" : "are", detail);
    return floe_rule(review->judgement, FLOE_WRONG_ANSWER,
                     "not the alphabetically first of the shortest answers%s", detail);
}

/* Sets *differs, with the ruling, at the first wrong mark. */
static floe_status compare_map_row(maze_review *review, uint32_t row, const char *expected,
                                   bool *differs) {
    floe_context *context = review->text->context;
    const size_t cols = review->maze->head.cols;
    floe_line line;
    FLOE_TRY(floe_text_read_line(review->text, &line));
    for (unsigned penguin = 0; penguin < 2; penguin++, expected += cols + 1) {
        const floe_line word = floe_line_take_word(&line);
        if (word.length != cols || (penguin == 1 && line.length > 0))
            return FLOE_REFUSE(context, word.number, word.column,
                               "expected row %" PRIu32 " of both maps, %zu cells each", row + 1,
                               cols);
        for (size_t col = 0; col < cols; col++) {
            if (word.bytes[col] == (uint8_t)expected[col])
                continue;
            note_fault(review, FLOE_FAULT_WRONG_MARK, review->given, word.bytes[col]);
            review->fault.expected = (uint8_t)expected[col];
            review->fault.map = penguin;
            review->fault.cell = (uint32_t)(row * cols + col);
            if (!is_map_mark(word.bytes[col]))
                return FLOE_REFUSE(context, word.number, word.column + col,
                                   "%s is not a cell: a map has only . # A",
                                   floe_quote_byte(word.bytes[col]).text);
            *differs = true;
            return floe_rule(
                review->judgement, FLOE_WRONG_ANSWER,
                "wrongly marked: row %" PRIu32 ", column %zu of the %s map shows '%c', not '%c'",
                row + 1, col + 1, penguin == 0 ? "left" : "right", word.bytes[col], expected[col]);
        }
    }
    return FLOE_OK;
}

static floe_status compare_maps(maze_review *review, bool *differs) {
    const floe_maze *maze = review->maze;
    char *expected =
        (char *)floe_alloc(review->text->context, floe_maze_text_length(maze), FLOE_RAW);
    if (expected == NULL)
        return FLOE_NO_MEMORY;
    floe_maze_spell(maze, review->correct.moves, expected);
    const size_t width = 2 * (size_t)maze->head.cols + 2;
    floe_status status = FLOE_OK;
    for (uint32_t row = 0; row < maze->head.rows && status == FLOE_OK && !*differs; row++)
        status = compare_map_row(review, row, expected + row * width, differs);
    floe_free(review->text->context, expected);
    return status;
}

static floe_status review_answer(maze_review *review, floe_list *played) {
    floe_judgement *judgement = review->judgement;
    FLOE_TRY(read_claim(review));
    if (review->claimed < 0 && review->correct.length >= 0)
        return floe_rule(judgement, FLOE_WRONG_ANSWER,
                         "says that there is no solution, but %" PRId64 " %s the maze",
                         review->correct.length,
                         review->correct.length == 1 ? "key solves" : "keys solve");
    if (review->claimed >= 0) {
        FLOE_TRY(play_keys(review, played));
        if (review->correct.length < 0)
            return floe_rule(judgement, FLOE_WRONG_ANSWER,
                             "the maze has no solution, so the answer is -1");
        if (review->claimed != review->correct.length || review->given != review->claimed ||
            review->agreed != review->given)
            return rule_on_wrong_keys(review);
        bool differs = false;
        FLOE_TRY(compare_maps(review, &differs));
        if (differs)
            return FLOE_OK;
    }
    floe_line rest;
    FLOE_TRY(floe_text_peek_line(review->text, &rest));
    if (rest.length > 0)
        return FLOE_REFUSE(review->text->context, rest.number, rest.column,
                           "expected the end of the answer, but found %s",
                           floe_quote_line(&rest).text);
    judgement->moves = review->correct.length;
    if (review->correct.length < 0)
        return floe_rule(judgement, FLOE_ACCEPTED, "no solution");
    return floe_rule(judgement, FLOE_ACCEPTED, "%" PRId64 " key%s", review->correct.length,
                     FLOE_PLURAL(review->correct.length));
}

floe_status floe_penguins_check(floe_text *text, const floe_instance *instance,
                                floe_judgement *judgement, floe_trace *trace) {
    maze_review review;
    memset(&review, 0, sizeof review);
    review.text = text;
    review.maze = floe_as_maze(instance);
    review.judgement = judgement;
    review.cells[0] = review.cells[1] = floe_maze_start(review.maze);
    FLOE_TRY(floe_penguins_solve(text->context, instance, &review.correct));
    const floe_status status = review_answer(&review, trace != NULL ? &trace->played : NULL);
    if (trace != NULL)
        trace->fault = review.fault;
    floe_answer_free(text->context, &review.correct);
    return status;
}
