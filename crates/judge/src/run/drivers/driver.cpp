// Serves the judge's requests, each in a fork. class.rs describes the protocol.
#include <new>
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

static FILE* replies;
static pid_t case_pid;

// For a solution that has none.
__attribute__((weak)) int main() {}

extern "C" void gridbake_call(const int* input);

// The allocation is then tried once more, and fails in the usual way.
static void report_refusal() {
    fputs("out-of-memory\n", replies);
    fflush(replies);
    std::set_new_handler(nullptr);
}

// Before the solution's globals, which may ask for too much as well.
__attribute__((constructor(101))) static void start() {
    replies = fopen(getenv("GRIDBAKE_REPLIES"), "w");
    std::set_new_handler(report_refusal);
}

extern "C" void* gridbake_zeroed(unsigned long bytes) {
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) {
        report_refusal();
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
    fputs("row ", replies);
    for (unsigned long at = 0; at < length; at++) {
        if (text[at] == '\\' || text[at] == '\n') putc_unlocked('\\', replies);
        putc_unlocked(text[at] == '\n' ? 'n' : text[at], replies);
    }
    putc_unlocked('\n', replies);
}

static void run_case(const int* input) {
    setpgid(0, 0);
    case_pid = getpid();
    fprintf(replies, "group %d\n", (int)case_pid);
    fflush(replies);
    gridbake_call(input);
    leave_if_stray();
    fputs("returned\n", replies);
    fflush(replies);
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
        fprintf(replies, "\nend %d %ld %lld\n", status, usage.ru_maxrss, micros);
        fflush(replies);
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
