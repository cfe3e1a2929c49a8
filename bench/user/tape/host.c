/* floe-tape GENERATOR.so ARGUMENT...: runs a generator that was built as a shared object.
 *
 * Without inlining, a header library's draws are weak symbols of that object, and the loader binds
 * them to the functions of the same names here. A library is a row of DRAWS. */
#include "bench/user/tape/tape.h"
#include "gen/random.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *generator;
static floe_tape_head *head;
static floe_random fresh;
static _Thread_local bool nested; /* one of the generator's own draws is running */

/* Static constructors may draw before dlopen has returned. */
static void *own_symbol(const char *name) {
    return dlsym(dlopen(generator, RTLD_LAZY | RTLD_NOLOAD), name);
}

static floe_draw *next_draw(void) {
    if (head->made == head->most)
        _exit(1);
    return (floe_draw *)(head + 1) + head->made;
}

/* False if the generator is to make this draw itself. */
static bool steer(uint64_t largest, uint64_t *value) {
    if (nested || (head->made >= head->given && head->seed == 0))
        return false;
    *value = head->made < head->given ? next_draw()->value : floe_random_next(&fresh);
    *value = largest < UINT64_MAX ? *value % (largest + 1) : *value;
    return true;
}

static void record(uint64_t value, uint64_t largest) {
    *next_draw() = (floe_draw){value, largest};
    head->made++;
}

#define MT_32                                                                                      \
    "St23mersenne_twister_"                                                                        \
    "engineImLm32ELm624ELm397ELm31ELm2567483615ELm11ELm4294967295ELm7ELm2636928640ELm15ELm4022730" \
    "752ELm18ELm1812433253EE"
#define MT_64                                                                                      \
    "St23mersenne_twister_"                                                                        \
    "engineImLm64ELm312ELm156ELm31ELm13043109905998158313ELm29ELm6148914691236517205ELm17ELm82028" \
    "84508482404352ELm37ELm18444473444759240704ELm43ELm6364136223846793005EE"
#define UNIFORM(code, engine)                                                                      \
    "_ZNSt24uniform_int_distributionI" code "EclI" engine "EE" code "RT_RKNS0_10param_typeE"

/* A row has a name, the result's type, the symbol, and the least and the largest result. Every draw
 * takes at most an object, a number or an engine, and a distribution's range. */
// clang-format off
#define DISTRIBUTION(ROW, type, code) \
    ROW(uniform_32_##type, type, UNIFORM(code, MT_32), range[0], range[1]) \
    ROW(uniform_64_##type, type, UNIFORM(code, MT_64), range[0], range[1])
#define DRAWS(ROW) \
    ROW(c_rand, int32_t, "rand", 0, RAND_MAX) \
    ROW(c_random, int64_t, "random", 0, INT32_MAX) \
    ROW(testlib_int, int32_t, "_ZN8random_t4nextEi", 0, (int32_t)number - 1) \
    ROW(testlib_long, int64_t, "_ZN8random_t4nextEx", 0, (int64_t)number - 1) \
    ROW(testlib_bits, int64_t, "_ZN8random_t8nextBitsEi", 0, INT64_MAX >> (63 - number % 64)) \
    ROW(library_checker, uint64_t, "_ZN6Random4nextEm", 0, number) \
    ROW(twister_32, uint64_t, "_ZN" MT_32 "clEv", 0, UINT32_MAX) \
    ROW(twister_64, uint64_t, "_ZN" MT_64 "clEv", 0, UINT64_MAX) \
    DISTRIBUTION(ROW, int32_t, "i") \
    DISTRIBUTION(ROW, uint32_t, "j") \
    DISTRIBUTION(ROW, int64_t, "l") \
    DISTRIBUTION(ROW, uint64_t, "m") \
    DISTRIBUTION(ROW, long_long, "x") \
    DISTRIBUTION(ROW, unsigned_long_long, "y") \
    DISTRIBUTION(ROW, int16_t, "s") \
    DISTRIBUTION(ROW, char, "c")
// clang-format on

typedef long long long_long;
typedef unsigned long long unsigned_long_long;

/* An empty range is left to the library, which refuses it. */
#define DEFINE(name, type, symbol, least, largest)                                                 \
    type name(void *self, uint64_t number, const type *range) __asm__(symbol);                     \
    type name(void *self, uint64_t number, const type *range) {                                    \
        static type (*own)(void *, uint64_t, const type *);                                        \
        const type ends[] = {(type)(least), (type)(largest)};                                      \
        const uint64_t span = (uint64_t)ends[1] - (uint64_t)ends[0];                               \
        const bool inner = nested;                                                                 \
        uint64_t value = 0;                                                                        \
        if (ends[1] < ends[0] || !steer(span, &value)) {                                           \
            if (own == NULL)                                                                       \
                *(void **)&own = own_symbol(symbol);                                               \
            nested = true;                                                                         \
            value = (uint64_t)own(self, number, range) - (uint64_t)ends[0];                        \
            nested = inner;                                                                        \
        }                                                                                          \
        if (!inner)                                                                                \
            record(value, span);                                                                   \
        return (type)((uint64_t)ends[0] + value);                                                  \
    }

DRAWS(DEFINE)

int main(int argc, char **argv) {
    const char *path = getenv(FLOE_TAPE_VARIABLE);
    const int file = path != NULL && argc > 1 ? open(path, O_RDWR | O_CLOEXEC) : -1;
    head =
        mmap(NULL, (size_t)lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (file < 0 || head == MAP_FAILED) {
        fputs("floe-tape is a helper of floe's, and has no use alone\n", stderr);
        return 1;
    }
    fresh = floe_random_start(head->seed, 0);
    generator = argv[1];
    int (*own_main)(int, char **, char **) = NULL;
    if (dlopen(generator, RTLD_LAZY) != NULL)
        *(void **)&own_main = own_symbol("main");
    if (own_main != NULL)
        return own_main(argc - 1, argv + 1, environ);
    fprintf(stderr, "%s\n", dlerror());
    return 1;
}
