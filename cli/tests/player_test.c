/* The player in a browser. Starting one is slow, so a single page holds every case in a frame, and
 * player_probe.js uses them all. */
#include "support/testing.h"

#include <string.h>

TestSuite(player, .init = test_enter_folder, .fini = test_leave_folder);

typedef struct scene {
    const char *use; /* a function of the probe */
    const char *name;
    const char *input;  /* a command that prints it */
    const char *answer; /* a command that prints it, or NULL for the tuned solver's */
    const char *seen;
} scene;

#define BOARD "cat board"
#define MAZE "cat maze"
#define FITS "true|xx|xx|xx|true|xx|xx|xx|true|xx|xx|xx"

/* A fault's last field says where there is red: in the first panel's close-up and overview, then in
 * the second's. */
static const scene SCENES[] = {
    {"stepping", "board", BOARD, NULL,
     "Move 1 of 4 (R): the hole is at row 1, column 3|true|"
     "Move 4 of 4 (L): the target is reached|3|true|off|true"},
    {"stepping", "maze", MAZE, NULL,
     "Move 1 of 6 (L): 0 of 2 penguins are home|true|"
     "Move 6 of 6 (R): 2 of 2 penguins are home|5|true|off|true"},
    {"playing", "long", BOARD, "printf 'RL%.0s' {1..15}; echo U",
     "true|Play 0|false|Pause 1|Pause 11|Play 30|Play 30"},
    {"fault", "illegal", BOARD, "printf 'RL%.0s' {1..15}; echo U",
     "30|RED Move 31 (U) is illegal: it would take the hole off the board|x---"},
    {"fault", "letter", BOARD, "echo RLx", "2|RED Move 3 ('x') is not one of L, R, U and D|x---"},
    {"fault", "gap", BOARD, "echo R L",
     "1|RED Move 2 (L) follows a gap: the moves must be one unbroken line|x---"},
    {"fault", "short", BOARD, "echo R",
     "1|RED All moves are legal, but the target was not reached: 2 dominoes are out of place|x---"},
    {"fault", "far", "floe gen dominoes sparse --size 199 --flips 1", "echo",
     "0|RED All moves are legal, but the target was not reached: 2 dominoes are out of place|xx--"},
    {"fault", "foreign", MAZE, "echo 6; echo LLUxRR",
     "3|RED Move 4 ('x') is not one of L, R, U and D|x-x-"},
    {"fault", "first", MAZE, "echo 6; echo lluurr",
     "0|RED Move 1 ('l') is not one of L, R, U and D|x-x-"},
    {"fault", "key", MAZE, "echo 6; echo LULUUR",
     "1|RED Move 2 (U) is the first wrong key: the right answer has L|x-x-"},
    {"fault", "surplus", MAZE, "echo 7; echo LLUURRR", "6|RED Move 7 (R) is one too many|x-x-"},
    {"fault", "away", MAZE, "echo 3; echo LLU",
     "3|RED All moves are legal, but the target was not reached: 0 of 2 penguins are home|x-x-"},
    {"fault", "mark", MAZE, "floe solve maze | sed '4s/A$/./'",
     "6|RED The right map shows '.' at row 2, column 3, where 'A' is right|--x-"},
    {"fault", "none", MAZE, "echo -1",
     "0|RED The answer is wrong: says that there is no solution, but 6 keys solve the maze|----"},
    {"caption", "markup", MAZE, "echo '</script><b>'", "true"},
    {"typing", "typed", BOARD, NULL, "3|false|4|typed.in \xc2\xb7 floe player"},
    {"seeking", "huge", "floe gen dominoes sparse --size 1999 --flips 3", "echo", "3|x|x"},
    {"phone", "maps", "floe gen penguins random", NULL, "true"},
    {"layout", "square", "floe gen dominoes uniform --size 199", NULL, FITS},
    {"layout", "wide", "floe gen dominoes uniform --size 3x1999", NULL, FITS},
    {"layout", "tall", "floe gen dominoes uniform --size 1999x3", NULL, FITS},
    {"layout", "mazes", "floe gen penguins random --size 40", NULL, FITS},
};

Test(player, it_steps_plays_finds_each_fault_and_fits_a_desktop_and_a_phone, .timeout = 600,
     RELEASE_ONLY) {
    const scene *const end = SCENES + sizeof SCENES / sizeof *SCENES;
    test_write("board", "3 5\no<>nn\n<>nuu\n<>u<>\n<>o<>\n<>n<>\n<>u<>\n");
    test_write("maze", "... ...\n.## ##.\n... ...\n");
    test_expect(0, "", "cp \"$SOURCE/cli/tests/player_probe.js\" .");
    test_write("all.html", "<!DOCTYPE html><script src=player_probe.js></script>\n");
    for (const scene *at = SCENES; at < end; at++)
        test_expect(0, "",
                    "name=%s; %s > $name.in && "
                    "{ %s; } | floe show $name.in %s -o $name.html && "
                    "echo \"<iframe title='%s $name' src=$name.html width=800 "
                    "height=700></iframe>\" >> all.html",
                    at->name, at->input, at->answer != NULL ? at->answer : "true",
                    at->answer != NULL ? "--answer -" : "", at->use);
    const char *page = test_browse("all.html");
    for (const scene *at = SCENES; at < end; at++) {
        char text[300];
        snprintf(text, sizeof text, "\n%s %s: ", at->use, at->name);
        const char *line = strstr(page, text);
        cr_assert_not_null(line, "the probe did not finish: %s", page);
        line += strlen(text);
        snprintf(text, sizeof text, "%.*s", (int)strcspn(line, "\n"), line);
        cr_expect_str_eq(text, at->seen, "%s shows \"%s\"", at->name, text);
    }
}
