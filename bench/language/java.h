/* Java's row in the table of languages. */
#ifndef FLOE_BENCH_LANGUAGE_JAVA_H
#define FLOE_BENCH_LANGUAGE_JAVA_H

#include "bench/language/build.h"
#include "bench/process/job.h"

/* The file may have any name, and a package line. */
floe_status floe_java_build(floe_build *build);
void floe_java_tell_limits(const floe_words *command, const floe_limits *limits, floe_words *told);
/* The largest heap with which the whole JVM stays within this much memory. */
uint64_t floe_java_heap_bytes(uint64_t memory_bytes);

#endif
