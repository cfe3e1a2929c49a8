/* What the two versions of the ICPC's problem package format share: Kattis takes the legacy one,
 * and DOMjudge's tools the one of 2025-09. */
#ifndef FLOE_GEN_PACK_FORMATS_ICPC_H
#define FLOE_GEN_PACK_FORMATS_ICPC_H

#include "gen/pack/formats/format.h"
#include "gen/pack/statement.h"

#define FLOE_ICPC_NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789"

/* The longest domino answer nearly fills the default of 8. */
enum { FLOE_ICPC_OUTPUT_MIB = 16 };

/* Writes the line "uuid: ...". It is the same only for the same problem, format, language, time
 * limit and cases, so that a judge can hold several packages of one puzzle. */
void floe_icpc_write_uuid(const floe_test_set *set, const floe_pack_format *format,
                          floe_buffer *text);
/* Adds FOLDER/problem.en.tex, and beside it the statement in the set's language. */
void floe_icpc_add_statements(const floe_test_set *set, const char *folder, floe_tex_style style,
                              floe_package *package);
/* Adds the sample and the secret cases, either `grouped` in a folder for each subtask, or together
 * and without the stand-ins and repeats. */
void floe_icpc_add_cases(const floe_test_set *set, bool grouped, floe_package *package);
/* Adds the input validator and the checker, both set to this format's protocol. */
void floe_icpc_add_validators(const floe_task *task, const char *checker_folder,
                              floe_package *package);

#endif
