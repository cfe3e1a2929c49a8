#include "bench/timing/profile.h"

#include "support/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Go's names have dots of their own, so only the known suffixes are cut. */
static bool is_clone_suffix(const char *text) {
    if (strncmp(text, " [clone ", strlen(" [clone ")) == 0 || strcmp(text, ".cold") == 0)
        return true;
    for (const char *const *suffix =
             FLOE_WORDS(".constprop.", ".isra.", ".part.", ".cold.", ".lto_priv.", ".llvm.",
                        ".specialized.", ".__uniq.", "._omp_fn.");
         *suffix != NULL; suffix++)
        if (strncmp(text, *suffix, strlen(*suffix)) == 0 && isdigit((uint8_t)text[strlen(*suffix)]))
            return true;
    return false;
}

static char *read_name(const char *line) {
    char *name = floe_format("%.*s", (int)strcspn(line, "\n"), line);
    if (strcmp(name, "???") == 0) {
        free(name);
        return floe_copy(FLOE_NO_SYMBOL);
    }
    char *end = name;
    while (*end != '\0' && !is_clone_suffix(end))
        end++;
    *end = '\0';
    return name;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const floe_function_count *)a)->name, ((const floe_function_count *)b)->name);
}

/* A function has an entry for each source file, clone and process in which it ran. */
static void merge_namesakes(floe_profile *profile) {
    floe_function_count *functions = profile->functions;
    size_t kept = 0;
    if (profile->count > 0)
        qsort(functions, profile->count, sizeof *functions, by_name);
    for (size_t i = 0; i < profile->count; i++) {
        if (kept > 0 && by_name(&functions[kept - 1], &functions[i]) == 0) {
            functions[kept - 1].count += functions[i].count;
            for (size_t kind = 0; kind < FLOE_COST_KINDS; kind++)
                functions[kept - 1].cycles[kind] += functions[i].cycles[kind];
            free(functions[i].name);
        } else {
            functions[kept++] = functions[i];
        }
    }
    profile->count = kept;
}

/* Cachegrind's events in their order, with what each roughly costs a current processor. */
static const struct {
    size_t kind;
    double cycles;
} EVENTS[] = {
    {FLOE_BY_INSTRUCTIONS, 0.6},
    {FLOE_BY_MISSES, 10},
    {FLOE_BY_MISSES, 200},
    {0, 0}, /* of instructions, in the first and the last cache; reads */
    {FLOE_BY_MISSES, 10},
    {FLOE_BY_MISSES, 200},
    {0, 0}, /* of those; writes */
    {FLOE_BY_MISSES, 5},
    {FLOE_BY_MISSES, 50},
    {0, 0}, /* of those; conditional branches */
    {FLOE_BY_MISPREDICTIONS, 20},
    {0, 0}, /* of those; indirect branches */
    {FLOE_BY_MISPREDICTIONS, 20},
};

/* The number of a source line, then its counts. */
static void add_line(floe_function_count *function, const char *line) {
    char *next = (char *)line + strcspn(line, " \n");
    for (size_t i = 0; i < FLOE_COUNT(EVENTS) && next[0] == ' ' && isdigit((uint8_t)next[1]); i++) {
        const double count = strtod(next, &next);
        function->count += i == 0 ? count : 0;
        function->cycles[EVENTS[i].kind] += count * EVENTS[i].cycles;
    }
}

bool floe_profile_add(floe_profile *profile, const char *text) {
    floe_function_count *function = NULL;
    bool whole = false;
    for (const char *line = text; *line != '\0'; line += strspn(line, "\n")) {
        if (strncmp(line, "fn=", strlen("fn=")) == 0) {
            function = FLOE_APPEND(profile->functions, profile->count);
            function->name = read_name(line + strlen("fn="));
        } else if (function != NULL && isdigit((uint8_t)*line)) {
            add_line(function, line);
        } else if (strncmp(line, "summary: ", strlen("summary: ")) == 0) {
            profile->total += strtod(line + strlen("summary: "), NULL);
            whole = true;
        }
        line += strcspn(line, "\n");
    }
    merge_namesakes(profile);
    return whole;
}

floe_function_count floe_profile_get(const floe_profile *profile, const char *name) {
    const floe_function_count key = {.name = (char *)name};
    const floe_function_count *found =
        profile->count > 0 ? bsearch(&key, profile->functions, profile->count, sizeof key, by_name)
                           : NULL;
    return found != NULL ? *found : key;
}

void floe_profile_free(floe_profile *profile) {
    for (size_t i = 0; i < profile->count; i++)
        free(profile->functions[i].name);
    free(profile->functions);
    *profile = (floe_profile){0};
}
