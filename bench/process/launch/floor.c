/* floe-floor BYTES reads all of stdin and writes that many bytes: the least that a solver can do.
 */
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv) {
    static char block[1 << 16];
    ssize_t length = 1;
    while (length > 0)
        length = read(STDIN_FILENO, block, sizeof block);
    for (uint64_t left = argc > 1 ? strtoull(argv[1], NULL, 10) : 0; left > 0 && length >= 0;
         left -= (uint64_t)length)
        length = write(STDOUT_FILENO, block, left < sizeof block ? (size_t)left : sizeof block);
    return length < 0;
}
