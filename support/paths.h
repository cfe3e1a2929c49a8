/* What a path names, and where a write to it ends up. */
#ifndef FLOE_SUPPORT_PATHS_H
#define FLOE_SUPPORT_PATHS_H

#include "core/context.h"

/* "-" and NULL are stdin, which messages call <stdin>. */
bool floe_is_stdin(const char *path);
const char *floe_input_name(const char *path);
bool floe_is_file(const char *path);
/* 0 if there is no such file. */
uint64_t floe_file_size(const char *path);
bool floe_is_folder(const char *path);
/* Whether both exist, and are one file or folder. */
bool floe_is_same(const char *path, const char *other);
/* The caller frees it. */
char *floe_parent_folder(const char *path);
/* The path as seen from the current folder, if it starts in `folder`, which may be NULL. The caller
 * frees it. */
char *floe_path_in(const char *folder, const char *path);
bool floe_ends_with(const char *text, const char *ending);

/* The path behind any symbolic links at its end, whether or not a file is there. It stops at a link
 * that stands for an open file, such as /proc/self/fd/2. The caller frees it. */
char *floe_follow_links(const char *path);
/* Whether the path leads to a file that some process has open, and not to a name in a folder. */
bool floe_names_open_file(const char *path);
/* The descriptor of this process that the path leads to, as /dev/stderr and /dev/fd/3 do, or -1.
 * "-" and NULL are stdout. */
int floe_descriptor_named(const char *path);

#endif
