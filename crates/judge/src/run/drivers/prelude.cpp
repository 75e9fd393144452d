// The part of the driver that is linked before the solution, whose globals may ask for too much
// memory. A constructor's priority would do as well, but GCC on macOS has none.
#include <new>
#include <stdio.h>
#include <stdlib.h>

FILE* gridbake_replies;

// The allocation is then tried once more, and fails in the usual way.
void gridbake_report_refusal() {
    fputs("out-of-memory\n", gridbake_replies);
    fflush(gridbake_replies);
    std::set_new_handler(nullptr);
}

__attribute__((constructor)) static void start() {
    gridbake_replies = fopen(getenv("GRIDBAKE_REPLIES"), "w");
    std::set_new_handler(gridbake_report_refusal);
}
