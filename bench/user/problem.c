#include "bench/user/problem.h"

#include "bench/results/measure.h"
#include "bench/user/checker.h"
#include "bench/user/draft.h"
#include "bench/user/shrink.h"
#include "bench/user/space.h"
#include "bench/user/tools.h"
#include "support/files.h"
#include "support/jobs.h"
#include "support/notes.h"
#include "support/output.h"
#include "support/paths.h"
#include "support/progress.h"
#include "support/workspace.h"

#include <inttypes.h>
#include <pthread.h>
#include <sha2.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { STANDARD_SEEDS = 5, SEEDS_OF_A_SEQUENCE = 1000000, PLAIN_SEQUENCES = 2000 };
/* A generator ignores its seed if it has repeated this many bytes, and never printed others. */
enum { TELLING_BYTES = 20 };

static const floe_family *family_at(const floe_problem *problem, size_t index) {
    const floe_user_problem *self = (const floe_user_problem *)problem;
    return index < self->generator_count ? &self->generators[index].family : NULL;
}

static bool standard_at(const floe_problem *problem, size_t index, floe_recipe *recipe) {
    *recipe = (floe_recipe){family_at(problem, index / STANDARD_SEEDS),
                            .seed = 1 + index % STANDARD_SEEDS};
    return recipe->family != NULL;
}

static floe_status fit(floe_context *context, floe_size size, floe_recipe *recipe) {
    (void)recipe;
    return size.rows == 0 ? FLOE_OK
                          : FLOE_FAIL(context, FLOE_BAD_INPUT,
                                      "a generator of your own takes its size from its arguments");
}

/* The generators take turns. Seeds stay below 2^31, which any generator can read. */
static floe_recipe schedule(const floe_problem *problem, const floe_schedule *wanted,
                            uint64_t index) {
    const size_t count = wanted->only_count > 0
                             ? wanted->only_count
                             : ((const floe_user_problem *)problem)->generator_count;
    if (count == 0)
        return (floe_recipe){0};
    floe_random random = floe_random_start(wanted->seed, 0);
    const uint64_t first = wanted->seed - 1 < PLAIN_SEQUENCES
                               ? (wanted->seed - 1) * SEEDS_OF_A_SEQUENCE
                               : floe_random_below(&random, PLAIN_SEQUENCES * SEEDS_OF_A_SEQUENCE);
    return (floe_recipe){wanted->only_count > 0 ? wanted->only[index % count]
                                                : family_at(problem, index % count),
                         .seed = first + index / count + 1};
}

static char *spell(const floe_recipe *recipe, bool as_command) {
    if (!as_command)
        return floe_format("%s/seed%" PRIu64, recipe->family->name, recipe->seed);
    const floe_subject *generator = &((const floe_user_generator *)recipe->family)->subject;
    floe_buffer line = {0};
    floe_buffer_put(&line, "floe gen any --generator ");
    floe_buffer_quote(&line, generator->name);
    floe_buffer_printf(&line, " --seed %" PRIu64, recipe->seed);
    return line.bytes;
}

static void watch_seed(floe_user_generator *generator, const floe_case *made) {
    char hash[SHA256_DIGEST_STRING_LENGTH] = "";
    pthread_mutex_lock(&generator->lock);
    if (generator->repeats != SIZE_MAX && SHA256File(made->path, hash) != NULL) {
        if (generator->first_hash[0] == '\0') {
            memcpy(generator->first_hash, hash, sizeof hash);
            generator->first_seed = made->recipe.seed;
        } else if (strcmp(hash, generator->first_hash) != 0) {
            generator->repeats = SIZE_MAX;
        } else if (made->recipe.seed != generator->first_seed &&
                   ++generator->repeats * (floe_file_size(made->path) + 3) >= TELLING_BYTES) {
            floe_note("the generator `%s` prints one input for different seeds, so it may ignore "
                      "its seed; that is its last argument, or stands in place of {seed}",
                      generator->subject.name);
            generator->repeats = SIZE_MAX;
        }
    }
    pthread_mutex_unlock(&generator->lock);
}

static floe_status generate(floe_context *context, floe_case *made) {
    floe_user_generator *generator = (floe_user_generator *)made->recipe.family;
    floe_draft *draft = floe_draft_new(generator, made->recipe.seed);
    const floe_status status = floe_draft_write(context, draft, made->origin, made->path);
    floe_draft_free(context, draft);
    FLOE_TRY(status);
    if (floe_file_size(made->path) == 0)
        floe_note("the generator `%s` has printed nothing; floe takes the input from its stdout",
                  generator->subject.name);
    watch_seed(generator, made);
    return floe_complete_case(context, made);
}

/* A file may be large, so it is linked to; a pipe can be read only once, so it is copied. */
static floe_status take_file(floe_context *context, const char *path, const char *own) {
    char *whole = floe_is_file(path) && access(path, R_OK) == 0 ? realpath(path, NULL) : NULL;
    const bool linked = whole != NULL && symlink(whole, own) == 0;
    free(whole);
    if (linked)
        return FLOE_OK;
    floe_buffer bytes = {0};
    floe_status status = floe_read_file(context, path, 1 << 30, &bytes);
    if (status == FLOE_OK)
        status = floe_write_file(context, own, floe_buffer_span(&bytes));
    floe_buffer_free(&bytes);
    return status;
}

/* NAME.ans or NAME.out for NAME.in, for the caller to free; or NULL. */
static char *find_answer(const char *path) {
    const char *ending = strrchr(path, '.');
    for (const char *const *other = FLOE_WORDS("ans", "out", "ANS", "OUT");
         ending != NULL && strcasecmp(ending, ".in") == 0 && *other != NULL; other++) {
        char *answer = floe_format("%.*s.%s", (int)(ending - path), path, *other);
        if (floe_is_file(answer))
            return answer;
        free(answer);
    }
    return NULL;
}

/* floe cannot know that such bytes mean nothing to the problem, so it only names them. */
static void note_editors_marks(const char *name, const char *path) {
    char start[4096] = "";
    FILE *file = fopen(path, "rbe");
    if (file == NULL)
        return;
    (void)!fread(start, 1, sizeof start - 1, file);
    fclose(file);
    const char *mark = strncmp(start, "\xef\xbb\xbf", 3) == 0 ? "a byte order mark"
                       : strncmp(start, "\xff\xfe", 2) == 0 || strncmp(start, "\xfe\xff", 2) == 0
                           ? "UTF-16 text"
                       : strchr(start, '\r') != NULL ? "CR in its line ends"
                                                     : NULL;
    if (mark != NULL)
        floe_note_once("marks", mark, "%s has %s, and programs get it as it is", name, mark);
}

static floe_status load(floe_context *context, const char *path, floe_case *made) {
    const floe_user_problem *self = floe_user_problem_of(made);
    char *answer = find_answer(path);
    floe_status status = take_file(context, path, made->path);
    if (status == FLOE_OK && answer != NULL) {
        made->answer_path = floe_workspace_path(".ans");
        status = take_file(context, answer, made->answer_path);
    }
    if (status == FLOE_OK && answer != NULL && self->checker.name != NULL)
        note_editors_marks(answer, made->answer_path);
    if (status == FLOE_OK && (answer != NULL || self->reference.name != NULL ||
                              self->validator.name != NULL || self->checker.name != NULL))
        note_editors_marks(made->name, made->path);
    free(answer);
    return status == FLOE_OK ? floe_complete_case(context, made) : status;
}

static floe_status answer(floe_context *context, const floe_case *input, floe_buffer *text,
                          bool *known) {
    *known = input->answer_path != NULL;
    return *known ? floe_read_file(context, input->answer_path, SIZE_MAX, text) : FLOE_OK;
}

static void close_problem(const floe_problem *problem) {
    floe_user_problem *self = (floe_user_problem *)problem;
    for (size_t i = 0; i < self->generator_count; i++) {
        floe_subject_free(&self->generators[i].subject);
        floe_words_free(&self->generators[i].steered);
        free((char *)self->generators[i].family.name);
    }
    floe_subject_free(&self->reference);
    floe_subject_free(&self->validator);
    floe_subject_free(&self->checker);
    free(self->generators);
    free(self);
}

/* After the first of its words that is a file, without folder and ending. The caller frees it. */
static char *name_family(floe_user_program program, json_t *taken) {
    floe_words words = {0};
    floe_words_add(&words, program.text);
    floe_words_split(&words, program.text);
    const char *file = words.items[words.count > 1];
    for (size_t i = words.count; i-- > 0;) {
        char *path = floe_path_in(program.folder, words.items[i]);
        file = floe_is_file(path) &&
                       (path[0] != '/' || floe_language_of(path) != NULL || i + 1 == words.count)
                   ? words.items[i]
                   : file;
        free(path);
    }
    char *stem = floe_copy(basename(file));
    if (strrchr(stem, '.') > stem)
        *strrchr(stem, '.') = '\0';
    char *name = floe_copy(stem);
    for (size_t number = 2; json_object_get(taken, name) != NULL; number++) {
        free(name);
        name = floe_format("%s%zu", stem, number);
    }
    json_object_set_new_nocheck(taken, name, json_true());
    free(stem);
    floe_words_free(&words);
    return name;
}

typedef struct tool_build {
    floe_user_program program;
    floe_subject *subject;
    bool takes_arguments;
} tool_build;

static floe_status build_tool(void *user, floe_context *context, size_t index) {
    const tool_build *build = (const tool_build *)user + index;
    if (build->program.text == NULL)
        return FLOE_OK;
    floe_progress("building %s", build->program.text);
    FLOE_TRY(floe_subject_prepare(context, NULL, build->program.text, build->program.folder,
                                  build->subject));
    if (build->takes_arguments)
        floe_subject_pass_arguments_on(build->subject);
    return FLOE_OK;
}

floe_status floe_user_problem_open(floe_context *context, const floe_user_order *order,
                                   const floe_problem **problem) {
    floe_user_problem *self = floe_must_alloc(1, sizeof *self);
    *self = (floe_user_problem){
        {"any", .measure = order->checker.text != NULL ? FLOE_SCORE_MEASURE : NULL,
         .limits = FLOE_LIMITS_OF_A_COMMAND, .family_at = family_at, .standard_at = standard_at,
         .fit = fit, .schedule = schedule, .spell = spell, .generate = generate, .load = load,
         .adopt = floe_adopt_draft, .release = floe_draft_free, .judge = floe_user_judge,
         .answer = answer, .shrink = floe_user_shrink, .open_space = floe_open_tape_space,
         .close = close_problem},
        floe_must_alloc(order->generator_count + 1, sizeof *self->generators),
        order->generator_count,
        .kattis = order->kattis,
        .seconds = FLOE_TOOL_SECONDS,
        .tolerance = order->tolerance};
    *problem = &self->problem;
    if (order->checker.text != NULL)
        floe_define_metric(FLOE_SCORE_MEASURE, FLOE_HIGHER_IS_BETTER);
    tool_build *builds = NULL;
    size_t count = 0;
    *FLOE_APPEND(builds, count) = (tool_build){order->checker, &self->checker, true};
    *FLOE_APPEND(builds, count) = (tool_build){order->validator, &self->validator, false};
    *FLOE_APPEND(builds, count) = (tool_build){order->reference, &self->reference, false};
    json_t *taken = json_object();
    for (size_t i = 0; i < order->generator_count; i++) {
        const floe_user_program program = order->generators[i];
        self->generators[i] = (floe_user_generator){.family.name = name_family(program, taken),
                                                    .lock = PTHREAD_MUTEX_INITIALIZER};
        *FLOE_APPEND(builds, count) = (tool_build){program, &self->generators[i].subject,
                                                   strstr(program.text, "{seed}") == NULL};
    }
    json_decref(taken);
    const floe_status status =
        floe_for_each(context, count, floe_default_jobs(), build_tool, builds);
    free(builds);
    return status;
}
