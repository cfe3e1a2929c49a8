#include "bench/process/launch/errors.h"

#include <string.h>
#include <unistd.h>

/* A pipe holds 16 chunks at the very most, unless the system's limit has been raised. */
enum { CHUNK_BYTES = 1 << 16, MOST_LAST_CHUNKS = 16, MOST_LINE_BYTES = 300 };

/* The start of a line that has not ended yet, and then the newest chunk. */
static char window[MOST_LINE_BYTES + CHUNK_BYTES];
static size_t unended;

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* The text stays a string, so a NUL among the bytes only hides those after it. */
static void append(char *text, size_t size, const char *bytes, size_t length) {
    const size_t used = strlen(text);
    length = least(length, size - 1 - used);
    memcpy(text + used, bytes, length);
    text[used + length] = '\0';
}

static void keep_end(char *text, size_t size, const char *bytes, size_t length) {
    const size_t fresh = least(length, size - 1);
    const size_t used = strlen(text);
    const size_t kept = least(used, size - 1 - fresh);
    memmove(text, text + used - kept, kept);
    text[kept] = '\0';
    append(text, size, bytes + length - fresh, fresh);
}

static bool has(const char *bytes, size_t length, const char *mark) {
    return memmem(bytes, length, mark, strlen(mark)) != NULL;
}

/* UBSan writes "FILE:LINE:COLUMN: runtime error: ", and the others give their names. */
static bool has_sanitizer_mark(const char *bytes, size_t length) {
    return has(bytes, length, "Sanitizer: ") || has(bytes, length, ": runtime error: ");
}

static void keep_reports(floe_launch_report *report, const char *lines, size_t length) {
    if (!has_sanitizer_mark(lines, length))
        return;
    for (const char *line = lines, *end; line < lines + length; line = end + 1) {
        end = memchr(line, '\n', (size_t)(lines + length - line));
        end = end != NULL ? end : lines + length;
        /* Debugging output without a line end may stand before the report. */
        const char *start = end - least((size_t)(end - line), MOST_LINE_BYTES);
        const size_t size = (size_t)(end - start);
        /* Go's own faults have UBSan's words. */
        if (has_sanitizer_mark(start, size) && !has(start, size, "panic: runtime error: ")) {
            append(report->sanitizer_text, sizeof report->sanitizer_text, start, size);
            append(report->sanitizer_text, sizeof report->sanitizer_text, "\n", 1);
        }
    }
}

bool floe_errors_read(int errors, floe_launch_report *report) {
    char *chunk = window + unended;
    const ssize_t got = read(errors, chunk, CHUNK_BYTES);
    if (got <= 0)
        return false;
    const size_t length = (size_t)got;
    append(report->error_text, sizeof report->error_text, chunk, length);
    keep_end(report->error_end, sizeof report->error_end, chunk, length);
    const char *last_end = memrchr(chunk, '\n', length);
    const size_t ended = last_end != NULL ? (size_t)(last_end + 1 - window) : 0;
    keep_reports(report, window, ended);
    unended = least(unended + length - ended, MOST_LINE_BYTES);
    memmove(window, chunk + length - unended, unended);
    return true;
}

void floe_errors_finish(int errors, floe_launch_report *report) {
    for (int chunks = 0; chunks < MOST_LAST_CHUNKS && floe_errors_read(errors, report);)
        chunks++;
    if (unended > 0)
        keep_reports(report, window, unended);
}
