#include "bench/user/draft.h"

#include "bench/process/programs.h"
#include "support/files.h"
#include "support/output.h"
#include "support/progress.h"
#include "support/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern const floe_span FLOE_PYTHON_TAPE_HOST;

static bool is_python(const char *word) {
    const floe_language *language = floe_language_of(word);
    return language != NULL && strcmp(language->name, "Python") == 0;
}

/* As in "pypy3 gen.py". */
static bool names_python(const floe_subject *subject) {
    const floe_words *command = &subject->command;
    return subject->language == NULL && command->count > 1 && is_python(command->items[1]) &&
           strncmp(basename(command->items[0]), "py", 2) == 0;
}

/* How many words of its command come before its arguments. */
static size_t program_words(const floe_subject *subject) {
    return names_python(subject) ? 2 : FLOE_MAX(subject->built_words, 1);
}

floe_draft *floe_draft_new(const floe_user_generator *generator, uint64_t seed) {
    floe_draft *draft = floe_must_alloc(1, sizeof *draft);
    *draft = (floe_draft){generator, .recipe = {&generator->family, .seed = seed}};
    char *digits = floe_format("%" PRIu64, seed);
    floe_words_add_all(&draft->arguments, floe_words_list(&generator->subject.command) +
                                              program_words(&generator->subject));
    if (!floe_words_replace(&draft->arguments, "{seed}", digits))
        floe_words_add(&draft->arguments, digits);
    free(digits);
    return draft;
}

floe_draft *floe_draft_like(const floe_draft *model, size_t count) {
    floe_draft *draft = floe_must_alloc(1, sizeof *draft);
    *draft = (floe_draft){model->generator, .count = FLOE_MIN(count, model->count)};
    for (size_t i = 0; i < model->arguments.count; i++)
        floe_words_add(&draft->arguments, model->arguments.items[i]);
    draft->draws = floe_must_alloc(draft->count + 1, sizeof *draft->draws);
    if (draft->count > 0)
        memcpy(draft->draws, model->draws, draft->count * sizeof *draft->draws);
    return draft;
}

void floe_draft_free(floe_context *context, void *draft) {
    (void)context;
    floe_draft *self = draft;
    floe_words_free(&self->arguments);
    floe_buffer_free(&self->text);
    free(self->draws);
    free(self);
}

void *floe_draft_copy(floe_context *context, const void *draft) {
    (void)context;
    const floe_draft *from = draft;
    floe_draft *copy = floe_draft_like(from, SIZE_MAX);
    copy->recipe = from->recipe;
    floe_buffer_add(&copy->text, floe_buffer_text(&from->text), from->text.length);
    return copy;
}

floe_status floe_adopt_draft(floe_context *context, const void *draft, floe_case *made) {
    const floe_draft *self = draft;
    made->input = floe_draft_copy(context, draft);
    made->recipe = self->recipe;
    FLOE_TRY(floe_write_file(context, made->path, floe_buffer_span(&self->text)));
    return floe_complete_case(context, made);
}

/* Frees the command, to which it adds the draft's arguments. */
static floe_status run(floe_context *context, const floe_draft *draft, floe_words command,
                       floe_tool_call call) {
    for (size_t i = 0; i < draft->arguments.count; i++)
        floe_words_add(&command, draft->arguments.items[i]);
    call.role = "the generator";
    call.subject = &draft->generator->subject;
    call.command = floe_words_list(&command);
    floe_launch_report report;
    floe_status status = floe_call_tool(context, &call, &report);
    if (status == FLOE_OK && report.exit_code != 0)
        status = floe_blame_tool(context, &call, &report);
    floe_words_free(&command);
    return status;
}

static floe_words program_of(const floe_subject *subject) {
    floe_words command = {0};
    for (size_t i = 0; i < program_words(subject); i++)
        floe_words_add(&command, subject->command.items[i]);
    return command;
}

floe_status floe_draft_write(floe_context *context, const floe_draft *draft, const char *origin,
                             const char *path) {
    return run(
        context, draft, program_of(&draft->generator->subject),
        (floe_tool_call){.output_path = path, .about = origin, .seconds = FLOE_TOOL_SECONDS});
}

static floe_status run_for_text(floe_context *context, floe_draft *draft, floe_words command,
                                double seconds) {
    char *path = floe_workspace_path(".in");
    floe_status status =
        run(context, draft, command,
            (floe_tool_call){
                .output_path = path, .about = "an input of floe's choice", .seconds = seconds});
    floe_buffer_free(&draft->text);
    if (status == FLOE_OK)
        status = floe_read_file(context, path, SIZE_MAX, &draft->text);
    floe_workspace_drop(path);
    return status;
}

floe_status floe_draft_generate(floe_context *context, floe_draft *draft, double seconds) {
    return run_for_text(context, draft, program_of(&draft->generator->subject), seconds);
}

/* With these flags every draw is a call through the loader, which floe-tape can take over. */
static floe_status build_for_host(floe_context *context, const floe_subject *subject,
                                  floe_words *steered) {
    floe_subject shared = floe_subject_copy(subject);
    floe_progress("building %s to be steered", subject->name);
    const floe_status status = floe_subject_compile(
        context, &shared,
        FLOE_WORDS("-shared", "-fPIC", "-Og", "-fno-inline", "-fno-sanitize=all"));
    char *host = floe_own_program("floe-tape");
    if (status == FLOE_OK)
        floe_words_add_all(steered, FLOE_WORDS(host, shared.command.items[0]));
    free(host);
    floe_subject_free(&shared);
    return status == FLOE_BAD_INPUT ? FLOE_OK : status;
}

floe_status floe_prepare_steering(floe_context *context, const floe_user_generator *generator,
                                  bool *steerable) {
    const floe_subject *subject = &generator->subject;
    floe_words *steered = (floe_words *)&generator->steered;
    const char *last = subject->command.items[program_words(subject) - 1];
    if (steered->count == 0 && is_python(last))
        floe_words_add_all(steered,
                           FLOE_WORDS(names_python(subject) ? subject->command.items[0] : "python3",
                                      "-B", "-c", FLOE_PYTHON_TAPE_HOST.bytes, last));
    else if (steered->count == 0 && subject->language != NULL && subject->language->has_entries)
        FLOE_TRY(build_for_host(context, subject, steered));
    *steerable = steered->count > 0;
    return FLOE_OK;
}

static bool write_tape(int file, const floe_draft *draft, floe_tape_head head) {
    const size_t bytes = head.given * sizeof *draft->draws;
    return write(file, &head, sizeof head) == sizeof head &&
           (bytes == 0 || write(file, draft->draws, bytes) == (ssize_t)bytes) &&
           ftruncate(file, (off_t)(sizeof head + head.most * sizeof *draft->draws)) == 0;
}

static void read_tape(int file, floe_draft *draft, size_t most) {
    floe_tape_head head = {0};
    (void)!pread(file, &head, sizeof head, 0);
    const size_t bytes = FLOE_MIN(head.made, most) * sizeof *draft->draws;
    draft->draws = floe_must_resize(draft->draws, bytes + 1);
    const ssize_t length = pread(file, draft->draws, bytes, sizeof head);
    draft->count = length > 0 ? (size_t)length / sizeof *draft->draws : 0;
}

floe_status floe_draft_steer(floe_context *context, floe_draft *draft, uint64_t seed, size_t most,
                             double seconds) {
    char *path = floe_workspace_path(".tape");
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    floe_status status = FLOE_OK;
    if (file < 0 ||
        !write_tape(file, draft, (floe_tape_head){FLOE_MIN(draft->count, most), most, seed, 0}))
        status = floe_workspace_refused(context, errno);
    if (status == FLOE_OK) {
        floe_words command = {0};
        floe_words_add_all(&command, FLOE_WORDS("env", "ONLINE_JUDGE=1"));
        floe_words_printf(&command, FLOE_TAPE_VARIABLE "=%s", path);
        floe_words_add_all(&command, floe_words_list(&draft->generator->steered));
        status = run_for_text(context, draft, command, seconds);
    }
    if (status == FLOE_OK)
        read_tape(file, draft, most);
    if (file >= 0)
        close(file);
    floe_workspace_drop(path);
    return status;
}
