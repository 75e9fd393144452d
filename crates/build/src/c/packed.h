
/* The little-endian number at a byte offset. */
static unsigned long $name_packed(unsigned long at, unsigned bytes)
{
    unsigned long number = 0;
    while (bytes-- > 0) number = number << 8 | $name_strategy(at + bytes);
    return number;
}

/* The orders of the run of a row that covers a rank. */
static int $name_orders(unsigned long row, unsigned long rank)
{
    unsigned long low = 0, high = $name_packed(row, 2) >> 6;
    while (low < high) {
        unsigned long middle = (low + high + 1) / 2;
        if ($name_packed(row + 2 * middle, 2) >> 6 <= rank) low = middle;
        else high = middle - 1;
    }
    return (int)($name_packed(row + 2 * low, 1) & 63);
}

/* A cat's index entry: the first run of its row, and then its two signposts. */
static unsigned long $name_entry(unsigned long block, int cat)
{
    unsigned long width = block & 31, bit = width * (unsigned)cat;
    return $name_packed((block >> 5) + bit / 8, 4) >> bit % 8 & ((1UL << width) - 1);
}

/* Orders are a move, or 5 and 6 to follow a signpost. */
static int $name_obey(int cat, int orders, unsigned long entry)
{
    int v = orders < 5 ? orders : 1 + (int)(entry >> 2 * (orders - 5) & 3);
    return $name_step(cat, v) < 0 ? -1 : v;
}

int $name_moves(int cat1, int cat2, int mouse)
{
    unsigned long block, entry1, entry2, runs;
    int cat1_leads, orders, v1, v2;
    if (!$name_is_position(cat1, cat2, mouse)) return -1;
    block = $name_packed(6UL * (unsigned)mouse + 2, 4);
    entry1 = $name_entry(block, cat1);
    entry2 = $name_entry(block, cat2);
    runs = (block >> 5) + ($NAME_CELLS * (block & 31) + 7) / 8;

    /* The cat with the earlier row leads: its row has the orders for wherever the other is. */
    cat1_leads = entry1 >> 4 <= entry2 >> 4;
    orders = $name_orders(runs + 2 * ((cat1_leads ? entry1 : entry2) >> 4),
                          $name_packed(6UL * (unsigned)(cat1_leads ? cat2 : cat1), 2));
    v1 = $name_obey(cat1, cat1_leads ? orders / 8 : orders % 8, entry1);
    v2 = $name_obey(cat2, cat1_leads ? orders % 8 : orders / 8, entry2);
    return v1 < 0 || v2 < 0 ? -1 : 5 * v1 + v2;
}
