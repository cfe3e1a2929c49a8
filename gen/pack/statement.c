/* Statements are written once for each language, in as little Markdown as they need: paragraphs,
 * "## " headings, `code` and $mathematics$. */
#include "gen/pack/statement.h"

#include <inttypes.h>
#include <string.h>

const char *const FLOE_STATEMENT_CODES[] = {[FLOE_ENGLISH] = "en", [FLOE_CHINESE] = "zh", NULL};

static void write_english_ending(const floe_test_set *set, uint32_t subtasks, floe_buffer *text) {
    floe_buffer_printf(text, "## Limits\n\nTime: %g s. Memory: %" PRIu32 " MiB.\n",
                       floe_test_set_seconds(set), set->puzzle->memory_limit_mib);
    for (uint32_t i = 0; i < subtasks; i++) {
        const floe_subtask *subtask = &set->task->subtasks[i];
        floe_buffer_printf(text, "\nSubtask %" PRIu32 " (%" PRIu32 " points): %s.\n", i + 1,
                           subtask->score,
                           subtask->limits != NULL ? subtask->limits : "no further limits");
    }
    floe_buffer_printf(text,
                       "\n## Source\n\nThe problem is from %s.\n"
                       "This wording and the test data are floe's, not the contest's.\n",
                       set->task->wordings[FLOE_ENGLISH].contest);
}

static void write_chinese_ending(const floe_test_set *set, uint32_t subtasks, floe_buffer *text) {
    floe_buffer_printf(text, "## 数据范围与限制\n\n时间限制：%g 秒。内存限制：%" PRIu32 " MiB。\n",
                       floe_test_set_seconds(set), set->puzzle->memory_limit_mib);
    for (uint32_t i = 0; i < subtasks; i++) {
        const floe_subtask *subtask = &set->task->subtasks[i];
        floe_buffer_printf(text, "\n子任务 %" PRIu32 "（%" PRIu32 " 分）：%s。\n", i + 1,
                           subtask->score,
                           subtask->limits != NULL ? subtask->limits : "无特殊限制");
    }
    floe_buffer_printf(
        text, "\n## 题目来源\n\n本题出自 %s。题面和测试数据由 floe 另行编写，并非比赛原有。\n",
        set->task->wordings[FLOE_CHINESE].contest);
}

typedef struct phrasebook {
    const char *opening; /* between the title and the story, in Markdown alone */
    const char *sample_input;
    const char *sample_output;
    const char *tex_setup;
    void (*write_ending)(const floe_test_set *set, uint32_t subtasks, floe_buffer *text);
} phrasebook;

/* A judge's LaTeX class has no Chinese font, and a statement cannot load a package. Kattis also
 * reads the file with plasTeX, which needs no font and knows no fontspec. */
#define CHINESE_TEX_SETUP                                                                          \
    "\\ifdefined\\IfFontExistsTF\\IfFontExistsTF{Noto Serif CJK SC}{%\n"                           \
    "\\setmainfont{Noto Serif CJK SC}\\setsansfont{Noto Serif CJK SC}%\n"                          \
    "\\raggedright\\setlength{\\parskip}{1ex}}{}\\fi\n"

static const phrasebook PHRASEBOOKS[] = {
    [FLOE_ENGLISH] = {"", "Sample input", "Sample output", "", write_english_ending},
    [FLOE_CHINESE] = {"## 题目描述\n\n", "样例输入", "样例输出", CHINESE_TEX_SETUP,
                      write_chinese_ending},
};

static void write_body(const floe_test_set *set, floe_statement_language language,
                       bool has_subtasks, floe_buffer *text) {
    const uint32_t subtasks = floe_subtask_count(set->task);
    floe_buffer_printf(text, "%s\n", set->task->wordings[language].statement->bytes);
    PHRASEBOOKS[language].write_ending(set, has_subtasks && subtasks > 1 ? subtasks : 0, text);
}

void floe_statement_markdown(const floe_test_set *set, floe_buffer *text) {
    const phrasebook *phrases = &PHRASEBOOKS[set->language];
    floe_buffer_printf(text, "# %s\n\n%s", set->task->wordings[set->language].title,
                       phrases->opening);
    write_body(set, set->language, true, text);
    floe_buffer_printf(text, "\n## %s\n\n```\n%s```\n\n## %s\n\n```\n%s```\n",
                       phrases->sample_input, floe_buffer_text(&set->cases[0].input),
                       phrases->sample_output, floe_buffer_text(&set->cases[0].answer));
}

/* TeX ends a line only at a blank, and Chinese has none, so one follows each of these. */
static size_t pause_length(const char *text) {
    static const char *const PAUSES[] = {"，", "。", "；", "："};
    for (size_t i = 0; i < FLOE_COUNT(PAUSES); i++)
        if (strncmp(text, PAUSES[i], strlen(PAUSES[i])) == 0)
            return strlen(PAUSES[i]);
    return 0;
}

void floe_statement_tex(const floe_test_set *set, floe_statement_language language,
                        floe_tex_style style, floe_buffer *text) {
    floe_buffer body = {0};
    write_body(set, language, style.has_subtasks, &body);
    floe_buffer_printf(text, "%s\\problemname{%s}\n\n", PHRASEBOOKS[language].tex_setup,
                       set->task->wordings[language].title);
    bool in_code = false;
    for (const char *next = floe_buffer_text(&body); *next != '\0'; next++) {
        const size_t pause = pause_length(next);
        if (strncmp(next, "\n## ", 4) == 0) {
            const int length = (int)strcspn(next + 4, "\n");
            floe_buffer_printf(text, "\n%s{%.*s}", style.heading, length, next + 4);
            next += 3 + length;
        } else if (*next == '`') {
            in_code = !in_code;
            floe_buffer_put(text, in_code ? "\\texttt{" : "}");
        } else if (pause > 0 && next[pause] != '\n') {
            floe_buffer_printf(text, "%.*s ", (int)pause, next);
            next += pause - 1;
        } else {
            floe_buffer_printf(text, "%s%c", *next == '#' ? "\\" : "", *next);
        }
    }
    floe_buffer_free(&body);
}
