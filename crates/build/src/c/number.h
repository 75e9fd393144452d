
/* The little-endian number at a byte offset. */
static unsigned long $name_number(unsigned long at, unsigned bytes)
{
    unsigned long number = 0;
    while (bytes-- > 0) number = number << 8 | $name_strategy(at + bytes);
    return number;
}
