#include "bench/timing/hooks.h"

#include "bench/cases/placeholders.h"
#include "bench/git/revision.h"
#include "support/notes.h"

#include <stdlib.h>

typedef struct set_up {
    const floe_subject *subject;
    char *folder;
    char *cleanup; /* may be NULL */
} set_up;

static const floe_case *current;
static set_up *subjects;
static size_t subject_count;

/* The caller frees it; NULL if there is none. */
static char *command_for(const floe_words *commands, const floe_case *input, size_t version) {
    if (commands->count == 0)
        return NULL;
    floe_words line = {0};
    char *text =
        floe_fill_parameters(input, commands->items[version < commands->count ? version : 0]);
    floe_words_add_all(&line, FLOE_WORDS("sh", "-c", text));
    floe_fill_input(input, &line);
    free(text);
    text = floe_copy(line.items[2]);
    floe_words_free(&line);
    return text;
}

/* Frees the command. */
static floe_status run(floe_context *context, const char *name, const char *folder, char *command) {
    const floe_status status = command != NULL ? floe_build_in(context, folder, command) : FLOE_OK;
    free(command);
    return status == FLOE_FAILED
               ? FLOE_FAIL(context, status, "its %s %s", name, context->error.cause)
               : status;
}

void floe_leave_case(const floe_case *input) {
    if (input != current || input == NULL)
        return;
    floe_context context;
    floe_context_init(&context);
    for (size_t i = 0; i < subject_count; i++) {
        if (run(&context, "cleanup", subjects[i].folder, subjects[i].cleanup) == FLOE_FAILED)
            floe_note_once("cleanup", input->name, "on %s, %s", input->name, context.error.cause);
        free(subjects[i].folder);
    }
    free(subjects);
    subjects = NULL;
    subject_count = 0;
    current = NULL;
}

floe_status floe_run_hooks(const floe_conditions *conditions, const floe_case *input,
                           const floe_subject *subject, size_t version) {
    const floe_words *hooks = conditions->hooks;
    const char *folder = subject->folder != NULL ? subject->folder : ".";
    if (current != input)
        floe_leave_case(current);
    if (hooks[FLOE_SETUP].count + hooks[FLOE_PREPARE].count + hooks[FLOE_CLEANUP].count == 0)
        return FLOE_OK;
    current = input;
    bool is_set_up = false;
    for (size_t i = 0; i < subject_count; i++)
        is_set_up |= subjects[i].subject == subject;
    if (!is_set_up) {
        *FLOE_APPEND(subjects, subject_count) =
            (set_up){subject, floe_copy(folder), command_for(&hooks[FLOE_CLEANUP], input, version)};
        FLOE_TRY(run(conditions->context, "setup", folder,
                     command_for(&hooks[FLOE_SETUP], input, version)));
    }
    return run(conditions->context, "prepare", folder,
               command_for(&hooks[FLOE_PREPARE], input, version));
}
