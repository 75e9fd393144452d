// Serves the judge's requests, each in a fork. class.rs describes the protocol.
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// A global of the solution's named fork would take the place of the function.
#ifdef __GLIBC__
extern "C" pid_t __fork();
#define fork __fork
#endif

// From prelude.cpp.
extern FILE* gridbake_replies;
void gridbake_report_refusal();

static pid_t case_pid;

// For a solution that has none.
__attribute__((weak)) int main() {}

extern "C" void gridbake_call(const int* input);

extern "C" void* gridbake_zeroed(unsigned long bytes) {
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) {
        gridbake_report_refusal();
        _exit(1);
    }
    return pages;
}

// A fork of the solution's own may return too, and must not answer a second time.
static void leave_if_stray() {
    if (getpid() != case_pid) _exit(0);
}

extern "C" void gridbake_row(const char* text, unsigned long length) {
    leave_if_stray();
    fputs("row ", gridbake_replies);
    for (unsigned long at = 0; at < length; at++) {
        if (text[at] == '\\' || text[at] == '\n') putc_unlocked('\\', gridbake_replies);
        putc_unlocked(text[at] == '\n' ? 'n' : text[at], gridbake_replies);
    }
    putc_unlocked('\n', gridbake_replies);
}

static void run_case(const int* input) {
    setpgid(0, 0);
    case_pid = getpid();
    fprintf(gridbake_replies, "group %d\n", (int)case_pid);
    fflush(gridbake_replies);
    gridbake_call(input);
    leave_if_stray();
    fputs("returned\n", gridbake_replies);
    fflush(gridbake_replies);
    _exit(0);
}

// This file is linked after the solution's, so all of that is initialised by now. It never
// returns, so the solution's own main is not reached.
__attribute__((constructor)) static void serve() {
    FILE* requests = fopen(getenv("GRIDBAKE_REQUESTS"), "r");
    int status = 0;
    rusage usage = {};
    for (;;) {
        long long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
        long long micros = 1000000 * seconds + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
        fprintf(gridbake_replies, "\nend %d %ld %lld\n", status, usage.ru_maxrss, micros);
        fflush(gridbake_replies);
        char line[64];
        int input[3] = {};
        if (!fgets(line, sizeof line, requests)) _exit(0);
        sscanf(line, "%d %d %d", &input[0], &input[1], &input[2]);
        pid_t child = fork();
        if (child == 0) run_case(input);
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
            perror("the judge's driver cannot fork");
            _exit(1);
        }
    }
}
