#include "bench/stress/sequence.h"

/* Each block of cases is dealt out from a place of its own, drawn alike by all shards, so that each
 * gets its turn at every family. */
static uint64_t index_at(const floe_sequence *sequence, uint64_t turn) {
    floe_random random = floe_random_start(turn, 0);
    const uint64_t first = floe_random_below(&random, (uint32_t)sequence->shards);
    return turn * sequence->shards + (first + sequence->shard) % sequence->shards;
}

uint64_t floe_sequence_next(floe_sequence *sequence, bool hurry) {
    const floe_schedule_range summit = floe_schedule_summit(&sequence->schedule);
    if (hurry)
        sequence->leap =
            FLOE_MAX(FLOE_MAX(sequence->leap, sequence->turn), summit.first / sequence->shards);
    for (uint64_t index; hurry && (index = index_at(sequence, sequence->leap)) < summit.end;) {
        sequence->leap++;
        if (index >= summit.first)
            return index;
    }
    for (;;) {
        const uint64_t index = index_at(sequence, sequence->turn++);
        if (index < summit.first || sequence->turn > sequence->leap)
            return index;
    }
}
