/* Reading files, and working with folders. For reading, a path of "-" or NULL is stdin. */
#ifndef FLOE_SUPPORT_FILES_H
#define FLOE_SUPPORT_FILES_H

#include "core/instance.h"
#include "support/words.h"

floe_status floe_input_open(floe_context *context, const char *path, FILE **file);
void floe_input_close(FILE *file);
/* Closes the file, has the error name it, passes on the reader's note, and returns the status. */
floe_status floe_input_finish(floe_context *context, const char *path, FILE *file,
                              floe_status status);
/* Puts "PATH:LINE:COLUMN: " in front of a message, or "PATH: " if it has no line. */
void floe_locate(floe_message *message, const char *path);

/* Adds a file's bytes to the buffer; more than `limit` of them is FLOE_BAD_INPUT. */
floe_status floe_read_file(floe_context *context, const char *path, size_t limit,
                           floe_buffer *buffer);
/* The same for text, which becomes UTF-8 without a byte order mark. */
floe_status floe_read_text(floe_context *context, const char *path, floe_buffer *buffer);
/* Reads a puzzle of either kind. The error names the file. */
floe_status floe_load(floe_context *context, const char *path, floe_scope scope,
                      floe_instance **instance);

/* Judges the answer in a file, which may have a title. `trace` may be NULL. */
floe_status floe_check_file(floe_context *context, const floe_instance *instance, const char *path,
                            floe_judgement *judgement, floe_trace *trace);

/* Makes the folder and its parents, unless they are there. */
floe_status floe_make_folders(floe_context *context, const char *path);
/* The names in a folder, sorted, without "." and "..". */
floe_status floe_list_folder(floe_context *context, const char *path, floe_words *names);
/* Follows no links, and returns whether all is gone. */
bool floe_remove_tree(const char *path);

#endif
