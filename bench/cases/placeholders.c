#include "bench/cases/placeholders.h"

#include "support/paths.h"

#include <stdlib.h>
#include <string.h>

char *floe_fill_parameters(const floe_case *input, const char *text) {
    floe_words line = {0};
    floe_words_add(&line, text);
    for (size_t i = 0; i < input->parameters.count; i += 2)
        floe_words_replace(&line, input->parameters.items[i], input->parameters.items[i + 1]);
    char *filled = floe_copy(line.items[0]);
    floe_words_free(&line);
    return filled;
}

/* A program may go by the file's name, or refuse a link, so it gets the user's own file. */
bool floe_fill_input(const floe_case *input, floe_words *command) {
    char *path = input->path != NULL ? realpath(input->path, NULL) : NULL;
    bool found = false;
    bool is_script = false;
    for (size_t i = 0; path != NULL && i < command->count; i++) {
        floe_words word = {&command->items[i], 1};
        floe_buffer quoted = {0};
        floe_buffer_quote(&quoted, path);
        for (const char *const *mark = FLOE_WORDS("\"{input}\"", "'{input}'", "{input}");
             is_script && *mark != NULL; mark++)
            found |= floe_words_replace(&word, *mark, quoted.bytes);
        found |= !is_script && floe_words_replace(&word, "{input}", path);
        is_script = (i > 0 && strcmp(word.items[0], "-c") == 0 &&
                     floe_ends_with(command->items[i - 1], "sh")) ||
                    (is_script && strcmp(word.items[0], "--") == 0);
        floe_buffer_free(&quoted);
    }
    free(path);
    return found;
}
