#include "bench/cases/hints.h"

#include "bench/language/java.h"
#include "support/notes.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { MIB = 1 << 20, MOST_QUOTED_BYTES = 200 };

void floe_add_to_cause(floe_outcome *outcome, const char *format, ...) {
    const size_t used = strlen(outcome->cause);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(outcome->cause + used, sizeof outcome->cause - used, format, arguments);
    va_end(arguments);
}

static const char *last_line(const char *text) {
    const char *start = text + strlen(text);
    while (start > text && strchr("\r\n", start[-1]) != NULL)
        start--;
    while (start > text && start[-1] != '\n')
        start--;
    return start;
}

/* A sanitizer and Python name the fault after the traceback, and the others before it. */
static const char *telling_line(const floe_launch_report *report) {
    const char *summary = strstr(report->sanitizer_text, "SUMMARY: ");
    if (report->sanitizer_text[0] != '\0')
        return summary != NULL ? summary : report->sanitizer_text;
    if (strstr(report->error_text, "Traceback (most recent call last):") != NULL)
        return last_line(report->error_end);
    const char *exception = strstr(report->error_text, "Exception in thread ");
    return exception != NULL ? exception : report->error_text;
}

void floe_add_last_words(const floe_launch_report *report, floe_outcome *outcome) {
    static const char SAID[] = "; it said: ";
    const char *text = telling_line(report);
    text += strspn(text, " \t\r\n=");
    if (text[0] == '\0')
        return;
    size_t length = strcspn(text, "\r\n");
    /* A line that ends in a colon goes on in the next, as Rust's panics do. */
    if (text[length - 1] == ':' && text[length] == '\n' && text[length + 1] != '\0')
        length += 1 + strcspn(text + length + 1, "\r\n");
    const size_t used = strlen(outcome->cause);
    outcome->said = outcome->signal == 0 ? used + strlen(SAID) : 0;
    floe_add_to_cause(outcome, "%s%.*s", SAID, (int)FLOE_MIN(length, MOST_QUOTED_BYTES), text);
    /* No byte of the program's may steer a terminal. */
    for (char *next = outcome->cause + used; *next != '\0'; next++)
        if ((uint8_t)*next < ' ' || *next == 0x7f)
            *next = *next == '\n' ? ' ' : '?';
}

void floe_hint_at_freopen(floe_outcome *outcome) {
    if (outcome->reopened && outcome->verdict != FLOE_VERDICT_OK)
        floe_add_to_cause(outcome,
                          "; it printed nothing and calls freopen, but floe uses stdin and "
                          "stdout: put such calls inside #ifndef ONLINE_JUDGE");
}

/* Whether a command line starts a JVM, and leaves it to choose this option's value. */
static bool starts_jvm_without(const floe_words *command, const char *option) {
    bool starts = false;
    for (size_t i = 0; i < command->count; i++) {
        const char *word = command->items[i];
        const char *file = strrchr(word, '/') != NULL ? strrchr(word, '/') + 1 : word;
        if (strstr(word, option) != NULL)
            return false;
        starts |= strcmp(file, "java") == 0 || strstr(word, "java ") != NULL;
    }
    return starts;
}

static void add_jvm_hints(const floe_subject *subject, const floe_limits *limits,
                          const floe_launch_report *report, floe_outcome *outcome) {
    const bool told = subject->language != NULL && subject->language->tell_limits != NULL;
    const bool crashed = outcome->verdict == FLOE_VERDICT_CRASH;
    const double limit = (double)limits->memory_bytes / MIB;
    if (told && crashed && limit > 0 &&
        strstr(report->error_text, "OutOfMemoryError: Java heap space") != NULL) {
        outcome->verdict = FLOE_VERDICT_MEMORY_LIMIT;
        outcome->said = 0;
        snprintf(outcome->cause, sizeof outcome->cause,
                 "filled the Java heap (-Xmx) that fits in the limit of %g MiB", limit);
    } else if (!told && outcome->verdict == FLOE_VERDICT_MEMORY_LIMIT &&
               starts_jvm_without(&subject->command, "-Xmx")) {
        floe_add_to_cause(outcome,
                          "; a JVM lets garbage pile up unless it knows the limit: add -Xmx%.0fm, "
                          "or give floe the .java file",
                          (double)floe_java_heap_bytes(limits->memory_bytes) / MIB);
    } else if (!told && crashed && strstr(report->error_text, "StackOverflowError") != NULL &&
               starts_jvm_without(&subject->command, "-Xss")) {
        floe_add_to_cause(outcome, "; a JVM takes its stack size from -Xss and not from --stack: "
                                   "add that, or give floe the .java file");
    }
}

void floe_add_hints(const floe_subject *subject, const floe_limits *limits,
                    const floe_launch_report *report, floe_outcome *outcome) {
    add_jvm_hints(subject, limits, report, outcome);
    outcome->reopened = subject->traits.reopens && report->printed_nothing;
    floe_hint_at_freopen(outcome);
    if (!subject->traits.shadowed)
        return;
    if (outcome->verdict == FLOE_VERDICT_TIME_LIMIT ||
        outcome->verdict == FLOE_VERDICT_MEMORY_LIMIT)
        floe_add_to_cause(outcome, "; it has a sanitizer, which takes time and memory of its own");
    else if (limits->memory_bytes > 0 && report->peak_rss_bytes > limits->memory_bytes)
        floe_note_once(
            "sanitizer's memory", subject->name,
            "%s took %.1f MiB, but much of that may be its sanitizer's, so it is not held "
            "to the limit of %g MiB",
            subject->name, (double)report->peak_rss_bytes / MIB,
            (double)limits->memory_bytes / MIB);
}

void floe_relay_sanitizer(const floe_subject *subject, const char *case_name,
                          const floe_launch_report *report) {
    if (report->sanitizer_text[0] != '\0')
        floe_note_once("sanitizer's report", subject->name,
                       "a sanitizer found a fault in %s%s%s:\n%s", subject->name,
                       case_name != NULL ? " on " : "", case_name != NULL ? case_name : "",
                       report->sanitizer_text);
}

void floe_note_unjudged(uint64_t unjudged, uint64_t cases) {
    if (unjudged == 0)
        return;
    char *scope = floe_format(" on %" PRIu64 " of the %" PRIu64 " cases", unjudged, cases);
    floe_note("nothing checks the answers%s, so exit code 0 is enough; give --reference or "
              "--checker, or put NAME.ans beside NAME.in",
              unjudged < cases ? scope : "");
    free(scope);
}

uint64_t floe_stack_given(uint64_t limit) {
    struct rlimit own;
    if (limit != FLOE_STACK_INHERITED || getrlimit(RLIMIT_STACK, &own) != 0)
        return limit;
    return own.rlim_cur != RLIM_INFINITY ? own.rlim_cur : FLOE_STACK_UNLIMITED;
}

uint64_t floe_largest_stack(void) {
    struct rlimit own;
    return getrlimit(RLIMIT_STACK, &own) == 0 && own.rlim_max != RLIM_INFINITY
               ? own.rlim_max
               : FLOE_STACK_UNLIMITED;
}

bool floe_lacks_stack(const floe_limits *limits) {
    const uint64_t largest = floe_largest_stack();
    return largest != FLOE_STACK_UNLIMITED &&
           (limits->stack_bytes == FLOE_STACK_UNLIMITED || limits->stack_bytes > largest);
}

void floe_note_limits(const floe_limits *limits) {
    if (floe_lacks_stack(limits))
        floe_note_once(
            "limit", "stack",
            "programs get only %g MiB of stack, which is less than --stack or its default: "
            "this shell's hard limit (ulimit -Hs) allows no more",
            (double)floe_largest_stack() / MIB);
    /* Programs inherit these. */
    const struct {
        uint8_t resource;
        double wanted;
        double unit;
        const char *what;
        const char *flag;
    } rows[] = {
        {RLIMIT_AS, (double)limits->memory_bytes, MIB, "MiB of address space", "-v"},
        {RLIMIT_DATA, (double)limits->memory_bytes, MIB, "MiB of data", "-d"},
        {RLIMIT_CPU, limits->seconds, 1, "s of CPU time", "-t"},
    };
    for (size_t i = 0; i < FLOE_COUNT(rows); i++) {
        struct rlimit own;
        if (getrlimit(rows[i].resource, &own) == 0 && (double)own.rlim_cur < rows[i].wanted)
            floe_note_once(
                "limit", rows[i].flag,
                "programs get only %g %s, not %g: this shell's limit (ulimit %s) allows no "
                "more, and one that needs more will crash",
                (double)own.rlim_cur / rows[i].unit, rows[i].what, rows[i].wanted / rows[i].unit,
                rows[i].flag);
    }
}
