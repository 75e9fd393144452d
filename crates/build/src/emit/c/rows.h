
static unsigned long $name_packed_number(unsigned long at, unsigned bytes)
{
    return $name_number(($offset)($data + at), bytes);
}

/* The block for the mouse's cell: its offset, and then the width of its index entries. */
static unsigned long $name_block(int mouse)
{
    return $name_packed_number(${DIRECTORY_ENTRY_LEN}UL * (unsigned)mouse + 2, 4);
}

/* The orders that the leading cat's row has for the other cat's cell. */
static int $name_orders(unsigned long block, unsigned long first_run, int other)
{
    unsigned long row = (block >> $WIDTH_BITS) + ($NAME_CELLS * (block & $WIDTH_MASK) + 7) / 8 + 2 * first_run;
    unsigned long rank = $name_packed_number(${DIRECTORY_ENTRY_LEN}UL * (unsigned)other, 2);
    unsigned long low = 0, high = $name_packed_number(row, 2) >> $ORDER_BITS;
    while (low < high) {
        unsigned long middle = (low + high + 1) / 2;
        if ($name_packed_number(row + 2 * middle, 2) >> $ORDER_BITS <= rank) low = middle;
        else high = middle - 1;
    }
    return (int)($name_packed_number(row + 2 * low, 1) & $ORDER_MASK);
}

/* A cat's index entry: the first run of its row, and then any signposts. */
static unsigned long $name_entry(unsigned long block, int cat)
{
    unsigned long width = block & $WIDTH_MASK, bit = width * (unsigned)cat;
    return $name_packed_number((block >> $WIDTH_BITS) + bit / 8, 4) >> bit % 8 & ((1UL << width) - 1);
}
