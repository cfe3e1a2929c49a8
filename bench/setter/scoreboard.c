#include "bench/setter/scoreboard.h"

#include "gen/pack/grade.h"
#include "gen/pack/mutants.h"
#include "support/table.h"

#include <inttypes.h>
#include <stdlib.h>

static void add_row(floe_table *table, floe_words *cells) {
    floe_table_row(table, floe_words_list(cells));
    floe_words_free(cells);
}

static void put_table(floe_table *table, floe_buffer *text) {
    if (floe_table_has_rows(table)) {
        floe_table_text(table, text);
        floe_buffer_put(text, "\n");
    }
    floe_table_free(table);
}

floe_status floe_put_kill_rates(floe_context *context, const floe_test_set *set,
                                floe_buffer *text) {
    floe_table table = floe_table_new("r", FLOE_WORDS("subtask", "mutants", "killed", "rate"));
    floe_status status = FLOE_OK;
    size_t survivors = 0;
    for (uint32_t id = 1; id <= floe_subtask_count(set->task) && status == FLOE_OK; id++) {
        floe_brood brood = floe_brood_new(set->task);
        status = floe_brood_try_subtask(context, &brood, set, id);
        const size_t killed = brood.hatched - brood.count;
        survivors += brood.count;
        floe_words cells = {0};
        floe_words_printf(&cells, "%" PRIu32, id);
        floe_words_printf(&cells, "%zu", brood.hatched);
        floe_words_printf(&cells, "%zu", killed);
        floe_words_printf(&cells, "%.1f%%", 100.0 * (double)killed / (double)brood.hatched);
        add_row(&table, &cells);
        floe_brood_free(&brood);
    }
    floe_table_text(&table, text);
    floe_table_free(&table);
    if (survivors > 0)
        floe_buffer_put(text, "gen/pack/zoo/README.md in floe's source explains the survivors.\n");
    return status;
}

static floe_words name_case(const floe_test_set *set, size_t index) {
    floe_words cells = {0};
    floe_words_printf(&cells, "%02zu-%s", index, set->cases[index].label);
    floe_words_printf(&cells, "%.0" PRIu32, set->cases[index].subtask);
    return cells;
}

static void put_added(const floe_test_set *set, floe_buffer *text) {
    floe_table table = floe_table_new("lrl", FLOE_WORDS("added case", "subtask", "from"));
    for (size_t i = 0; i < set->count; i++) {
        if (set->cases[i].origin != NULL) {
            floe_words cells = name_case(set, i);
            floe_words_add(&cells, set->cases[i].origin);
            add_row(&table, &cells);
        }
    }
    put_table(&table, text);
}

static const floe_solution *solution_of(const floe_judging *judging, const floe_test_set *set,
                                        size_t which) {
    return &set->solutions[judging->submissions[which].solution];
}

static void add_subtask(const floe_judging *judging, const floe_test_set *set, uint32_t subtask,
                        floe_table *table) {
    for (size_t i = 0; i < set->count; i++) {
        if (set->cases[i].subtask != subtask)
            continue;
        floe_words cells = name_case(set, i);
        for (size_t which = 0; which < judging->count; which++) {
            const floe_fate fate = solution_of(judging, set, which)->fates[i];
            floe_words_add(&cells,
                           fate == FLOE_FATE_ACCEPTED
                               ? floe_show_time(judging->submissions[which].nanoseconds[i]).text
                               : FLOE_FATE_NAMES[fate]);
        }
        add_row(table, &cells);
    }
    if (subtask == 0)
        return;
    floe_words cells = {0};
    floe_words_add(&cells, "points");
    floe_words_printf(&cells, "%" PRIu32, subtask);
    for (size_t which = 0; which < judging->count; which++)
        floe_words_printf(&cells, "%" PRIu32 " of %" PRIu32,
                          floe_points_in(set, solution_of(judging, set, which), subtask),
                          set->task->subtasks[subtask - 1].score);
    add_row(table, &cells);
}

static void put_cases(const floe_judging *judging, const floe_test_set *set, floe_buffer *text) {
    floe_words titles = {0};
    floe_words_add_all(&titles, FLOE_WORDS("case", "subtask"));
    for (size_t which = 0; which < judging->count; which++)
        floe_words_add(&titles, solution_of(judging, set, which)->name);
    floe_table table = floe_table_new("lr", floe_words_list(&titles));
    floe_words_free(&titles);
    for (uint32_t subtask = 0; subtask <= floe_subtask_count(set->task); subtask++)
        add_subtask(judging, set, subtask, &table);
    put_table(&table, text);
}

static void put_verdict(const floe_submission *submission, const floe_solution *solution,
                        floe_buffer *text) {
    floe_buffer_printf(text, "%s: %s, %" PRIu32 " points%s", solution->name,
                       FLOE_FATE_NAMES[solution->fate], solution->points,
                       solution->source.length == 0 ? "; it has no source to pack" : "");
    if (submission->fault != NULL) {
        floe_buffer_put(text, "\n  ");
        floe_put_plain(text, submission->fault);
    }
    floe_buffer_put(text, "\n");
}

static void put_advice(const floe_judging *judging, const floe_test_set *set, floe_buffer *text) {
    const double limit = floe_test_set_seconds(set);
    const double slowest = judging->slowest_nanoseconds / 1e9;
    floe_buffer_printf(text,
                       "The slowest accepted run took %s: %s on %02zu-%s.\n"
                       "Advised: --time-limit %g. The package has %g s%s.\n\n",
                       floe_show_time(judging->slowest_nanoseconds).text, judging->slowest_name,
                       judging->slowest_case, set->cases[judging->slowest_case].label,
                       floe_judging_advised_seconds(judging), limit,
                       slowest > limit       ? ", which is too little for that run"
                       : 2 * slowest > limit ? ", which leaves a slower judge little room"
                                             : "");
}

void floe_put_scoreboard(const floe_judging *judging, const floe_test_set *set, floe_buffer *text) {
    put_added(set, text);
    if (judging->count > 0)
        put_cases(judging, set, text);
    for (size_t which = 0; which < judging->count; which++)
        put_verdict(&judging->submissions[which], solution_of(judging, set, which), text);
    if (judging->slowest_name != NULL)
        put_advice(judging, set, text);
}
