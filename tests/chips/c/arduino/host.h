// As much of Arduino.h as the example uses, with the serial line on stdin and stdout.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef char __FlashStringHelper;
#define F(text) text

static struct {
    void begin(long) {}
    void setTimeout(long) {}
    void print(const char *text) { fputs(text, stdout); }
    void print(int number) { printf("%d", number); }
    void println() { print("\r\n"); }
    template <typename Value> void println(Value value) { print(value), println(); }

    size_t readBytes(char *keys, int most)
    {
        if (!fgets(keys, most, stdin)) exit(0);
        return strlen(keys);
    }
} Serial;
