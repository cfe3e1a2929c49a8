/* A user's program, written against what the floe.h of 46d5dee added. It exits 1 at the first
 * promise that is broken. */
#include <floe.h>

#include <stdlib.h>

#define PROMISE(kept) promise((kept), #kept)
#define OFFSET(type, field, offset) _Static_assert(offsetof(type, field) == (offset), #field)

_Static_assert(FLOE_SHORTEST == 2 && FLOE_DEFAULT_SECONDS == 10, "enumerators");

/* The caller allocates these, so their layout is part of the promise. */
#if UINTPTR_MAX == UINT64_MAX
_Static_assert(sizeof(floe_budget) == 32, "floe_budget");
OFFSET(floe_budget, seconds, 0);
OFFSET(floe_budget, threads, 8);
OFFSET(floe_budget, stop, 16);
OFFSET(floe_budget, user, 24);
_Static_assert(sizeof(floe_shortest) == sizeof(floe_answer) + 16, "floe_shortest");
OFFSET(floe_shortest, lower_bound, sizeof(floe_answer));
OFFSET(floe_shortest, proven, sizeof(floe_answer) + 8);
#endif

static void promise(bool kept, const char *text) {
    if (!kept) {
        fprintf(stderr, "broken: %s\n", text);
        exit(1);
    }
}

static bool never(void *user) {
    return user != NULL;
}

/* This compiles only while the header declares it so. */
bool floe_entry(floe_span input, floe_sink output) {
    return input.length > 0 && output.user != NULL;
}

int main(void) {
    static const char BOARD[] = "1 5\no<><>\n<><>o\n";
    floe_context context;
    floe_context_init(&context);
    floe_span text = {BOARD, sizeof BOARD - 1};
    floe_instance *board = NULL;
    PROMISE(floe_read(&context, NULL, floe_span_source(&text), &board) == FLOE_OK);
    const floe_budget budget = {.seconds = 60, .threads = 1, .stop = never, .user = NULL};
    floe_shortest result;
    PROMISE(floe_solve_shortest(&context, board, &budget, &result) == FLOE_OK);
    PROMISE(result.proven && result.lower_bound == 2 && result.answer.length == 2);
    floe_answer_free(&context, &result.answer);
    floe_instance_free(&context, board);
    PROMISE(context.heap_bytes == 0);
    return puts("all promises are kept") < 0;
}
