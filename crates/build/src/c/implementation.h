
#ifdef __cplusplus
}
#endif

#endif /* $NAME_GRIDBAKE_H */

#if defined($NAME_IMPLEMENTATION) && !defined($NAME_GRIDBAKE_IMPLEMENTED)
#define $NAME_GRIDBAKE_IMPLEMENTED

/* The little-endian number at a byte offset of a table that is cut into strings. */
static unsigned long $name_read(const unsigned char (*table)[257], unsigned long at, int bytes)
{
    unsigned long number = 0;
    while (bytes-- > 0) {
        unsigned long byte = at + (unsigned long)bytes;
        number = number << 8 | table[byte / 256][byte % 256];
    }
    return number;
}

static int $name_is_cell(int cell)
{
    return cell >= 0 && cell < $NAME_CELLS;
}

static int $name_is_position(int cat1, int cat2, int mouse)
{
    return $name_is_cell(cat1) && $name_is_cell(cat2) && $name_is_cell(mouse)
        && mouse != cat1 && mouse != cat2;
}
