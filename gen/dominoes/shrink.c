/* A domino puzzle loses rows and columns first, then cycles, then the start of its path. */
#include "gen/dominoes/crop.h"
#include "gen/dominoes/edit.h"
#include "gen/dominoes/families.h"

/* Leads the start's hole along the path, and returns how many moves that took. */
static size_t follow_path(floe_board *board, size_t most) {
    size_t moves = 0;
    for (; moves < most && board->hole[FLOE_START] != board->hole[FLOE_TARGET]; moves++)
        floe_play_move(board, FLOE_START,
                       floe_board_direction(board, FLOE_TARGET, board->hole[FLOE_START]));
    return moves;
}

/* Settles the cycle through an even cell in `board`, and in `also` unless that is NULL. */
static void turn_cycle(floe_board *board, floe_board *also, uint32_t first) {
    uint32_t even = first;
    do {
        const unsigned direction = floe_board_direction(board, FLOE_TARGET, even);
        const uint32_t next =
            floe_board_partner(board, FLOE_START, floe_board_step(board, even, direction));
        floe_lay_domino(board, FLOE_START, even, direction);
        if (also != NULL)
            floe_lay_domino(also, FLOE_START, even, direction);
        even = next;
    } while (even != first);
}

static void *without_cycles(floe_context *context, const void *from, size_t first, size_t last,
                            size_t *parts) {
    floe_board *solved = floe_board_copy(context, floe_as_board(from));
    floe_board *board = solved != NULL ? floe_board_copy(context, floe_as_board(from)) : NULL;
    if (board != NULL) {
        follow_path(solved, SIZE_MAX);
        *parts = 0;
        for (uint32_t even = 0; even < 2 * solved->pair_count; even += 2) {
            if (floe_board_direction(solved, FLOE_START, even) !=
                floe_board_direction(solved, FLOE_TARGET, even)) {
                turn_cycle(solved, *parts >= first && *parts < last ? board : NULL, even);
                ++*parts;
            }
        }
    }
    floe_free(context, solved);
    return board;
}

static floe_status shorten_path(floe_shrinker *shrinker, bool *progress) {
    for (size_t moves = SIZE_MAX; moves > 0 && floe_shrinker_has_time(shrinker);) {
        floe_board *board = floe_board_copy(shrinker->context, floe_as_board(shrinker->best));
        bool kept = false;
        if (board != NULL && (moves = follow_path(board, moves)) == 0) {
            floe_free(shrinker->context, board);
            break;
        }
        FLOE_TRY(floe_shrinker_try(shrinker, board, &kept));
        *progress |= kept;
        moves /= kept ? 1 : 2;
    }
    return FLOE_OK;
}

/* Tries to cut `cut` rows or columns, an even number, off each side in turn. */
static floe_status cut_a_side(floe_shrinker *shrinker, uint32_t cut, bool *kept) {
    const uint32_t rows = floe_as_board(shrinker->best)->head.rows;
    const uint32_t cols = floe_as_board(shrinker->best)->head.cols;
    const floe_window windows[] = {{0, 0, rows - cut, cols},
                                   {cut, 0, rows - cut, cols},
                                   {0, 0, rows, cols - cut},
                                   {0, cut, rows, cols - cut},
                                   {cut / 2, cut / 2, rows - cut, cols - cut}};
    *kept = false;
    for (size_t i = 0; i < FLOE_COUNT(windows) && !*kept && floe_shrinker_has_time(shrinker); i++)
        if (windows[i].rows <= rows && windows[i].cols <= cols)
            FLOE_TRY(floe_shrinker_try(
                shrinker,
                floe_crop_board(shrinker->context, floe_as_board(shrinker->best), windows[i]),
                kept));
    return FLOE_OK;
}

/* A fault that cropping cannot isolate may still show on a tiny board of another make. */
static floe_status try_tiny_boards(floe_shrinker *shrinker, bool *kept) {
    static const floe_size SIZES[] = {{1, 1}, {1, 3}, {3, 1}, {3, 3}, {3, 5}, {5, 3}, {5, 5}};
    const floe_family *family = floe_family_named(&FLOE_DOMINOES_PUZZLE, "wander");
    const uint32_t cells =
        floe_as_board(shrinker->best)->head.rows * floe_as_board(shrinker->best)->head.cols;
    for (size_t i = 0; i < FLOE_COUNT(SIZES) && SIZES[i].rows * SIZES[i].cols < cells; i++) {
        const uint32_t area = SIZES[i].rows * SIZES[i].cols;
        for (uint64_t seed = 1; seed <= (area < 9 ? area : 4 * area); seed++) {
            if (*kept || !floe_shrinker_has_time(shrinker))
                return FLOE_OK;
            const floe_recipe recipe = {family, SIZES[i], seed, (int64_t)(seed * 5)};
            floe_instance *candidate = NULL;
            FLOE_TRY(floe_generate(shrinker->context, &recipe, &candidate));
            FLOE_TRY(floe_shrinker_try(shrinker, candidate, kept));
        }
    }
    return FLOE_OK;
}

floe_status floe_dominoes_shrink(floe_shrinker *shrinker, bool *progress) {
    for (uint32_t cut = 1 << 13; cut >= 2;) {
        bool kept = false;
        FLOE_TRY(cut_a_side(shrinker, cut, &kept));
        *progress |= kept;
        cut /= kept ? 1 : 2;
    }
    bool replaced = false;
    FLOE_TRY(try_tiny_boards(shrinker, &replaced));
    *progress |= replaced;
    FLOE_TRY(floe_shrink_parts(shrinker, without_cycles, progress));
    return shorten_path(shrinker, progress);
}
