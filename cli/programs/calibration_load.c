/* floe-calibration-load N solves the puzzle on stdin N times and prints the answer once: a real
 * solver whose time scripts/calibrate.sh can set. */
#include "core/floe.h"
#include "core/instance.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    floe_context context;
    floe_instance *instance = NULL;
    floe_answer answer = {NULL, -1};
    floe_context_init(&context);
    floe_status status = floe_read(&context, NULL, floe_file_source(stdin), &instance);
    const long times = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
    for (long done = 0; status == FLOE_OK && (done == 0 || done < times); done++) {
        floe_answer_free(&context, &answer);
        status = floe_solve(&context, instance, FLOE_TUNED, &answer);
    }
    if (status == FLOE_OK)
        status = floe_write_answer(&context, instance, &answer, floe_file_sink(stdout));
    floe_answer_free(&context, &answer);
    floe_instance_free(&context, instance);
    return status != FLOE_OK;
}
