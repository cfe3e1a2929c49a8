#include "bench/results/counter.h"

#include "support/words.h"

#include <ctype.h>
#include <fnmatch.h>
#include <math.h>
#include <string.h>
#include <strings.h>

/* The address space of a 64-bit process, 256 TiB. */
static const double MOST_MEMORY = 0x1p48;

static bool matches_any(const char *name, const char *const *patterns) {
    for (; *patterns != NULL; patterns++)
        if (fnmatch(*patterns, name, FNM_CASEFOLD) == 0)
            return true;
    return false;
}

static bool is_letter(char byte) {
    return isalpha((uint8_t)byte) || (uint8_t)byte > 127;
}

/* A word is a slash or a run of letters, which ends at a capital as in camelCase. */
static size_t word_length(const char *text) {
    size_t length = 0;
    while (is_letter(text[length]) &&
           !(length > 0 && islower((uint8_t)text[length - 1]) && isupper((uint8_t)text[length])))
        length++;
    return text[0] == '/' ? 1 : length;
}

static bool is_among(const char *word, size_t length, const char *const *words) {
    for (; *words != NULL; words++)
        if (strlen(*words) == length && strncasecmp(word, *words, length) == 0)
            return true;
    return false;
}

static bool is_unit_of_time(const char *word, size_t length) {
    static const char *const SYMBOLS[] = {"ps", "ns", "us", "\xc2\xb5s", "\xce\xbcs",
                                          "ms", "s",  "h",  NULL};
    static const char *const NAMES[] = {
        "nsec",        "usec",        "msec",     "sec",      "nano",       "micro",
        "milli",       "nanosec",     "microsec", "millisec", "picosecond", "nanosecond",
        "microsecond", "millisecond", "second",   "min",      "minute",     "hr",
        "hour",        "day",         "week",     "cycle",    "tick",       NULL};
    const bool plural = tolower((uint8_t)word[length - 1]) == 's';
    return is_among(word, length, SYMBOLS) || is_among(word, length - plural, NAMES);
}

/* A count for each unit of time is a rate, and a time for each count is a cost. It goes by whole
 * words, since "upper_ms" is a time and "reads_per_sector" no rate. */
static floe_counter_sense sense_of_quotient(const char *name) {
    floe_counter_sense sense = FLOE_COUNTER_UNKNOWN;
    bool after_per = false;
    bool after_time = false;
    for (size_t length = 0; *name != '\0'; name += FLOE_MAX(length, 1)) {
        length = word_length(name);
        if (length == 0)
            continue;
        const bool is_time = is_unit_of_time(name, length);
        if (after_per && is_time)
            return FLOE_COUNTER_RATE;
        after_per = is_among(name, length, FLOE_WORDS("per", "/"));
        if (after_per && after_time)
            sense = FLOE_COUNTER_COST;
        after_time = is_time || is_among(name, length, FLOE_WORDS("time", "instructions"));
    }
    return sense;
}

floe_counter_sense floe_sense_of_counter(const char *name) {
    /* In "latency/ms" the slash only introduces the unit. */
    if (matches_any(name, FLOE_WORDS("*latency/*", "*time/*", "*duration/*")))
        return FLOE_COUNTER_COST;
    const floe_counter_sense sense = sense_of_quotient(name);
    if (sense == FLOE_COUNTER_RATE ||
        matches_any(name, FLOE_WORDS("*persec", "*persecond*", "*throughput*", "*bandwidth*",
                                     "*flops", "[qf]ps", "iops")))
        return FLOE_COUNTER_RATE;
    if (matches_any(name, FLOE_WORDS("allocs_per_iter", "max_bytes_used", "heap_bytes",
                                     "peak_rss_bytes", "instructions", "*latency*", "*_[num]s")))
        return FLOE_COUNTER_COST;
    return sense;
}

bool floe_is_possible(const char *name, double value) {
    if (!isfinite(value))
        return false;
    if (value >= 0 && value < MOST_MEMORY)
        return true;
    if (strcmp(name, "net_heap_growth") == 0)
        return fabs(value) < MOST_MEMORY;
    if (matches_any(name, FLOE_WORDS("max_bytes_used", "total_allocated_bytes", "allocs_per_iter",
                                     "peak_rss_bytes")))
        return false;
    return value >= 0 || !matches_any(name, FLOE_WORDS("time_ns", "cpu_ns", "bytes_per_second",
                                                       "items_per_second"));
}
