/* Judges a domino answer by playing it as it streams in. Shares no logic with the solvers. */
#include "core/dominoes/board.h"

#include <inttypes.h>
#include <string.h>

enum { OFF_BOARD = FLOE_DIRECTIONS, NOT_A_MOVE = FLOE_DIRECTIONS };

typedef struct replay {
    const floe_board *board;
    uint8_t *cells; /* each odd cell's direction to its partner now, or OFF_BOARD */
    uint32_t hole;
    uint64_t moves;
    uint8_t direction_of[256];
    floe_fault fault;
} replay;

static void note_fault(replay *game, floe_fault_kind kind, uint8_t found) {
    game->fault.kind = kind;
    game->fault.moves = (int64_t)game->moves;
    game->fault.found = found;
}

static void lay_out_start(replay *game) {
    const floe_board *board = game->board;
    memset(game->cells, OFF_BOARD, board->pair_count);
    for (uint32_t row = 0; row < board->head.rows; row++) {
        const uint32_t first = floe_board_cell(board, row, 0);
        for (uint32_t cell = first | 1; cell < first + board->head.cols; cell += 2)
            game->cells[cell / 2] = (uint8_t)floe_board_direction(board, FLOE_START, cell);
    }
    memset(game->direction_of, NOT_A_MOVE, sizeof game->direction_of);
    for (unsigned direction = 0; direction < FLOE_DIRECTIONS; direction++)
        game->direction_of[(uint8_t)FLOE_MOVE_LETTERS[direction]] = (uint8_t)direction;
}

/* Plays until a byte is no legal move. Returns how many were. */
static size_t play_moves(replay *game, const uint8_t *letters, size_t length) {
    const uint32_t stride = game->board->stride;
    const uint32_t steps[FLOE_DIRECTIONS] = {0U - 1, 0U - stride, 1, stride};
    uint8_t *cells = game->cells;
    uint32_t hole = game->hole;
    size_t played = 0;
    for (; played < length; played++) {
        const unsigned direction = game->direction_of[letters[played]];
        if (direction == NOT_A_MOVE)
            break;
        const uint32_t neighbour = hole + steps[direction];
        const unsigned partner = cells[neighbour / 2];
        if (partner == OFF_BOARD)
            break;
        cells[neighbour / 2] = (uint8_t)floe_opposite(direction);
        hole = neighbour + steps[partner];
    }
    game->hole = hole;
    game->moves += played;
    return played;
}

/* Plays the line of moves; stops at the end of the file, the limit or a byte that is no move. */
static floe_status play_line(replay *game, floe_text *text, floe_list *played) {
    const uint64_t limit = floe_board_move_limit(&game->board->head);
    for (;;) {
        FLOE_TRY(floe_text_fill(text, 1));
        const uint8_t *letters = text->buffer + text->begin;
        const uint64_t available = text->end - text->begin;
        const size_t count =
            play_moves(game, letters, (size_t)FLOE_MIN(available, limit - game->moves));
        for (size_t i = 0; played != NULL && i < count; i++)
            FLOE_TRY(floe_list_push(text->context, played, letters[i]));
        floe_text_advance(text, count);
        if (count == 0 || count < available)
            return FLOE_OK;
    }
}

static floe_status rule_on_refused_move(replay *game, uint8_t letter, floe_judgement *judgement) {
    const bool surplus = game->moves == floe_board_move_limit(&game->board->head);
    note_fault(game, surplus ? FLOE_FAULT_SURPLUS : FLOE_FAULT_ILLEGAL, letter);
    if (surplus)
        return floe_rule(judgement, FLOE_WRONG_ANSWER, "more than the limit of %" PRIu64 " moves",
                         game->moves);
    return floe_rule(judgement, FLOE_WRONG_ANSWER,
                     "move %" PRIu64 " (%c) is illegal: the hole is at row %" PRIu32
                     ", column %" PRIu32 ", on that edge of the board",
                     game->moves + 1, letter, floe_board_row(game->board, game->hole) + 1,
                     floe_board_col(game->board, game->hole) + 1);
}

static floe_status rule_on_final_board(replay *game, floe_judgement *judgement) {
    const floe_board *board = game->board;
    uint32_t wrong = 0;
    uint32_t first = 0;
    for (uint32_t pair = board->pair_count; pair-- > 0;) {
        const uint32_t cell = 2 * pair + 1;
        if (game->cells[pair] != OFF_BOARD &&
            game->cells[pair] != floe_board_direction(board, FLOE_TARGET, cell)) {
            wrong++;
            first = cell;
        }
    }
    if (wrong == 0)
        return floe_rule(judgement, FLOE_ACCEPTED, "%" PRIu64 " move%s", game->moves,
                         FLOE_PLURAL(game->moves));
    note_fault(game, FLOE_FAULT_UNFINISHED, 0);
    game->fault.cell =
        floe_board_row(board, first) * board->head.cols + floe_board_col(board, first);
    return floe_rule(judgement, FLOE_WRONG_ANSWER,
                     "the target is not reached after %" PRIu64 " move%s: %" PRIu32
                     " %s at row %" PRIu32 ", column %" PRIu32,
                     game->moves, FLOE_PLURAL(game->moves), wrong,
                     wrong == 1 ? "domino is out of place,"
                                : "dominoes are out of place, the first",
                     floe_board_row(board, first) + 1, floe_board_col(board, first) + 1);
}

static floe_status judge_replay(replay *game, floe_text *text, floe_judgement *judgement,
                                floe_list *played) {
    FLOE_TRY(floe_text_skip_blanks(text));
    FLOE_TRY(play_line(game, text, played));
    judgement->moves = (int64_t)game->moves;
    if (text->begin < text->end && game->direction_of[text->buffer[text->begin]] != NOT_A_MOVE)
        return rule_on_refused_move(game, text->buffer[text->begin], judgement);
    FLOE_TRY(floe_text_skip_blanks(text));
    if (text->begin == text->end)
        return rule_on_final_board(game, judgement);
    const uint8_t extra = text->buffer[text->begin];
    const bool foreign = game->direction_of[extra] == NOT_A_MOVE;
    note_fault(game, foreign ? FLOE_FAULT_FOREIGN : FLOE_FAULT_GAP, extra);
    return FLOE_REFUSE(text->context, text->line, text->column, "%s %s",
                       floe_quote_byte(extra).text,
                       foreign ? "is not a move: an answer has only L R U D"
                               : "follows a gap: an answer is one unbroken line of moves");
}

floe_status floe_dominoes_check(floe_text *text, const floe_instance *instance,
                                floe_judgement *judgement, floe_trace *trace) {
    replay game;
    memset(&game, 0, sizeof game);
    game.board = floe_as_board(instance);
    game.hole = game.board->hole[FLOE_START];
    game.cells = (uint8_t *)floe_alloc(text->context, game.board->pair_count, FLOE_DENSE);
    if (game.cells == NULL)
        return FLOE_NO_MEMORY;
    lay_out_start(&game);
    const floe_status status =
        judge_replay(&game, text, judgement, trace != NULL ? &trace->played : NULL);
    if (trace != NULL)
        trace->fault = game.fault;
    floe_free(text->context, game.cells);
    return status;
}
