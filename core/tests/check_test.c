#include "core/tests/helpers.h"

#include <stdlib.h>
#include <string.h>

static const char BOARDS[] = "1 5\no<><>\n<>o<>\n";
static const char EQUAL_BOARDS[] = "1 3\no<>\no<>\n";
/* Its shortest answers all go round the wall; the first in the alphabet is LLUURR. */
static const char MAZE[] = "... ...\n.## ##.\n... ...\n";
static const char TIED_MAZE[] = "... ...\n.## ##.\n... ...\n... ...\n";

static void expect(const char *input, const char *answer, floe_ruling ruling, const char *words) {
    floe_context context;
    floe_context_init(&context);
    floe_instance *puzzle = test_read(&context, input);
    const floe_judgement judgement = test_judge(&context, puzzle, answer);
    cr_assert(judgement.ruling == ruling && test_has_words(judgement.reason, words),
              "%.60s: ruling %d, %s", answer, (int)judgement.ruling, judgement.reason);
    floe_instance_free(&context, puzzle);
}

Test(check, any_moves_that_reach_the_target_are_right, .timeout = 600) {
    expect(BOARDS, "R\n", FLOE_ACCEPTED, "1 move");
    expect(BOARDS, "RRL", FLOE_ACCEPTED, "3 moves");
    expect(BOARDS, "\xef\xbb\xbf\r\n  R \t\r\n\r\n", FLOE_ACCEPTED, "1 move");
}

Test(check, an_empty_answer_is_right_only_when_nothing_differs, .timeout = 600) {
    expect(EQUAL_BOARDS, "", FLOE_ACCEPTED, "0 moves");
    expect(EQUAL_BOARDS, "\n", FLOE_ACCEPTED, "0 moves");
    expect("1 1\no\no\n", "", FLOE_ACCEPTED, "0 moves");
    expect(BOARDS, "", FLOE_WRONG_ANSWER, "target is not reached");
}

Test(check, an_illegal_move_is_named_with_the_holes_place, .timeout = 600) {
    expect(BOARDS, "L", FLOE_WRONG_ANSWER, "move 1 (L) is illegal: the hole is at row 1, column 1");
    expect(BOARDS, "RRR", FLOE_WRONG_ANSWER,
           "move 3 (R) is illegal: the hole is at row 1, column 5");
    expect(BOARDS, "RU", FLOE_WRONG_ANSWER, "move 2 (U)");
    expect(BOARDS, "RD", FLOE_WRONG_ANSWER, "move 2 (D)");
}

Test(check, a_foreign_letter_or_a_second_line_is_bad_format, .timeout = 600) {
    expect(BOARDS, "Rx", FLOE_BAD_FORMAT, "line 1, column 2: 'x'");
    expect(BOARDS, "r", FLOE_BAD_FORMAT, "'r' is not a move");
    expect(BOARDS, "RR\nL", FLOE_BAD_FORMAT, "line 2, column 1");
    expect(BOARDS, "Answer:\nR", FLOE_BAD_FORMAT, "'A'");
}

Test(check, eight_million_moves_pass_and_one_more_does_not, .timeout = 600) {
    char *moves = test_alloc(8000002, 1);
    for (size_t i = 0; i < 8000000; i++)
        moves[i] = "RL"[i % 2];
    expect(EQUAL_BOARDS, moves, FLOE_ACCEPTED, "8000000 moves");
    moves[8000000] = 'R';
    expect(BOARDS, moves, FLOE_WRONG_ANSWER, "limit of 8000000");
    free(moves);
}

Test(check, the_one_right_penguin_answer_passes_however_it_is_saved, .timeout = 600) {
    expect(MAZE, "6\nLLUURR\nAAA AAA\nA## ##A\nAAA AAA\n", FLOE_ACCEPTED, "6 keys");
    expect(MAZE, "6 \r\n\r\nLLUURR\t\r\nAAA\tAAA\r\nA##  ##A\r\nAAA AAA", FLOE_ACCEPTED, "6 keys");
    expect(". .\n", "0\n\nA A\n", FLOE_ACCEPTED, "0 keys");
    expect(". .\n# .\n. .\n", "-1\n", FLOE_ACCEPTED, "no solution");
}

Test(check, each_kind_of_wrong_penguin_answer_is_named, .timeout = 600) {
    expect(MAZE, "7\nLLLUURR\nAAA AAA\nA## ##A\nAAA AAA\n", FLOE_WRONG_ANSWER, "not shortest");
    expect(TIED_MAZE, "7\nULLUURR\nAAA AAA\nA## ##A\nAAA AAA\n..A A..\n", FLOE_WRONG_ANSWER,
           "not the alphabetically first of the shortest answers; the first wrong key is key 1");
    expect(MAZE, "6\nLLUURR\nAAA AAA\nA## ##A\nAA. AAA\n", FLOE_WRONG_ANSWER,
           "wrongly marked: row 3, column 3 of the left map");
    expect(MAZE, "2\nUU\n", FLOE_WRONG_ANSWER, "not on its goal");
    expect(MAZE, "5\nLLUURR\nAAA AAA\nA## ##A\nAAA AAA\n", FLOE_WRONG_ANSWER, "first line says 5");
    expect(MAZE, "-1\n", FLOE_WRONG_ANSWER, "6 keys solve");
    expect(". .\n# .\n. .\n", "2\nUU\n", FLOE_WRONG_ANSWER, "no solution");
}

Test(check, a_malformed_penguin_answer_is_bad_format, .timeout = 600) {
    expect(MAZE, "", FLOE_BAD_FORMAT, "no output");
    expect(MAZE, "6\nLLxURR\n", FLOE_BAD_FORMAT, "line 2, column 3");
    expect(MAZE, "6\nLLUURR\nAAA AAA\n", FLOE_BAD_FORMAT, "row 2");
    expect(MAZE, "6\nLLUURR\nAAA AAA\nA## ##A\nAAA AAA\nmore", FLOE_BAD_FORMAT, "line 6");
}

Test(check, a_missed_target_names_how_many_dominoes_are_wrong_and_the_first, .timeout = 600) {
    expect("1 5\no<><>\n<><>o\n", "", FLOE_WRONG_ANSWER,
           "2 dominoes are out of place, the first at row 1, column 2");
    expect("1 5\no<><>\n<><>o\n", "R", FLOE_WRONG_ANSWER,
           "1 domino is out of place, at row 1, column 4");
}

Test(check, the_start_of_the_right_keys_does_not_pass_with_the_right_maps, .timeout = 600) {
    expect(MAZE, "6\nLLUUR\nAAA AAA\nA## ##A\nAAA AAA\n", FLOE_WRONG_ANSWER, "fewer follow");
    expect(MAZE, "5\nLLUUR\nAAA AAA\nA## ##A\nAAA AAA\n", FLOE_WRONG_ANSWER, "not on its goal");
}

Test(check, a_foreign_letter_or_a_gap_is_named_wherever_it_stands_among_the_keys, .timeout = 600) {
    expect(MAZE, "6\nlluurr\n", FLOE_BAD_FORMAT, "line 2, column 1: 'l' does not belong");
    expect(MAZE, "6\nAAWWDD\n", FLOE_BAD_FORMAT, "line 2, column 1: 'A' does not belong");
    expect(MAZE, "6\nLLUURR.\n", FLOE_BAD_FORMAT, "line 2, column 7: '.' does not belong");
    expect(MAZE, "6\nL L U U R R\n", FLOE_BAD_FORMAT, "line 2, column 3: 'L' follows a gap");
    expect(MAZE, "6\nLLU\nURR\n", FLOE_BAD_FORMAT, "line 3, column 1: 'U' follows a gap");
    expect(MAZE, "6\n\nAAA AAA\nA## ##A\nAAA AAA\n", FLOE_WRONG_ANSWER, "fewer follow");
    expect(BOARDS, "r\n", FLOE_BAD_FORMAT, "line 1, column 1: 'r' is not a move");
}

Test(check, the_penguin_that_is_not_home_is_named, .timeout = 600) {
    expect("... ...\n... ##.\n... ...\n", "2\nUU\n", FLOE_WRONG_ANSWER, "the right penguin is not");
    expect("... ...\n.## ...\n... ...\n", "2\nUU\n", FLOE_WRONG_ANSWER, "the left penguin is not");
}

Test(check, every_cell_of_both_maps_is_compared, .timeout = 600) {
    char answer[] = "6\nLLUURR\nAAA AAA\nA## ##A\nAAA AAA\n";
    for (char *cell = strchr(answer, 'A'); cell != NULL; cell = strpbrk(cell + 1, "A#")) {
        const char right = *cell;
        *cell = '.';
        expect(MAZE, answer, FLOE_WRONG_ANSWER, "wrongly marked");
        *cell = right;
    }
}

Test(check, nothing_may_follow_a_map_row_or_the_claim_of_no_solution, .timeout = 600) {
    expect(MAZE, "6\nLLUURR\nAAAA AAA\nA## ##A\nAAA AAA\n", FLOE_BAD_FORMAT, "row 1");
    expect(MAZE, "6\nLLUURR\nAAA AAA A\nA## ##A\nAAA AAA\n", FLOE_BAD_FORMAT, "row 1");
    expect(". .\n# .\n. .\n", "-1\nU\n", FLOE_BAD_FORMAT, "expected the end");
}

Test(check, a_wrong_answer_counts_the_moves_before_its_first_fault, .timeout = 600) {
    floe_context context;
    floe_context_init(&context);
    floe_instance *boards = test_read(&context, BOARDS);
    floe_instance *maze = test_read(&context, MAZE);
    cr_assert_eq(test_judge(&context, boards, "RRUL").moves, 2);
    cr_assert_eq(test_judge(&context, maze, "6\nLLUDRR\n").moves, 3);
    cr_assert_eq(test_judge(&context, boards, "RRxL").moves, 2);
    cr_assert_eq(test_judge(&context, maze, "6\nLLUUxR\n").moves, 4);
    cr_assert_eq(test_judge(&context, maze, "6\nLDUUxR\n").moves, 1);
    floe_instance_free(&context, boards);
    floe_instance_free(&context, maze);
}
