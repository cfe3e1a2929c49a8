/* Shrinking by cuts in the text. Most of them break the format, so it needs a validator. */
#ifndef FLOE_BENCH_USER_SHRINK_TEXT_H
#define FLOE_BENCH_USER_SHRINK_TEXT_H

#include "gen/search/shrink.h"

floe_status floe_shrink_text(floe_shrinker *shrinker);

#endif
