/* The same numbers on every chip. */
#include <stdint.h>

int random_below(uint32_t *seed, int limit)
{
    *seed = (uint32_t)(*seed * 1664525UL + 1013904223UL);
    return (int)((uint16_t)(*seed >> 16) % (unsigned)limit);
}
