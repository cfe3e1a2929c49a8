#include "bench/process/launch/output.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* With more room than the usual 64 KiB, a program seldom waits for the launcher. */
enum { PIPE_BYTES = 1 << 20 };

bool floe_launch_output_open(floe_launch_output *output, const char *path) {
    *output = (floe_launch_output){.pipe = -1};
    if (strcmp(path, "-") != 0) {
        output->file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
        return output->file >= 0;
    }
    int ends[2];
    output->sink = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (output->sink < 0 || pipe2(ends, O_CLOEXEC) != 0)
        return false;
    output->pipe = ends[0];
    output->file = ends[1];
    fcntl(output->pipe, F_SETPIPE_SZ, PIPE_BYTES);
    return true;
}

uint64_t floe_launch_output_size(floe_launch_output *output) {
    struct stat file;
    if (output->pipe < 0)
        return fstat(output->file, &file) == 0 ? (uint64_t)file.st_size : 0;
    const ssize_t length =
        splice(output->pipe, NULL, output->sink, NULL, PIPE_BYTES, SPLICE_F_NONBLOCK);
    output->drained += length > 0 ? (uint64_t)length : 0;
    return output->drained;
}
