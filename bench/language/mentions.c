#include "bench/language/mentions.h"

#include "bench/process/programs.h"
#include "support/overwrite.h"
#include "support/paths.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Adds the paths that could hide in `sh -c 'ruby a.rb<in'` or `--table=primes`. */
static void add_pieces(const char *text, floe_words *words) {
    while (*text != '\0') {
        const size_t length = strcspn(text, FLOE_PATH_SEPARATORS);
        floe_words_printf(words, "%.*s", (int)length, text);
        text += length + strspn(text + length, FLOE_PATH_SEPARATORS);
    }
}

/* A word may be the name of an output by chance, as in `make all` with `> all`. So it counts only
 * if there is something to lose. A program's /dev/stdout is not floe's. */
static floe_status guard_word(floe_context *context, const char *folder, const char *word) {
    char *path = floe_path_in(folder, word);
    struct stat file;
    const bool counts = stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size > 0 &&
                        floe_descriptor_named(path) < 0;
    const floe_status status = counts ? floe_guard_input(context, path) : FLOE_OK;
    free(path);
    return status;
}

floe_words floe_mentions(const char *text) {
    floe_words words = {0};
    floe_words_split(&words, text);
    floe_words_add(&words, text);
    add_pieces(text, &words);
    for (size_t i = words.count; i-- > 0;) {
        char *installed = floe_find_on_path(words.items[i]);
        if (installed != NULL)
            floe_words_add(&words, installed);
        free(installed);
    }
    return words;
}

floe_status floe_guard_program(floe_context *context, const char *folder, const char *text) {
    if (text == NULL)
        return FLOE_OK;
    floe_words words = floe_mentions(text);
    floe_status status = FLOE_OK;
    for (size_t i = 0; i < words.count && status == FLOE_OK; i++)
        status = guard_word(context, folder, words.items[i]);
    floe_words_free(&words);
    return status;
}
