
/* The little-endian number at a byte offset. */
static unsigned long $name_number($offset at, unsigned bytes)
{
    unsigned long number = 0;
    while (bytes-- > 0) number = number << 8 | $name_stored_byte(at + bytes);
    return number;
}
