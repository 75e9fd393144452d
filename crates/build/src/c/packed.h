
/* Damaged data may point past the table's end; that reads as 0. */
static unsigned long $name_packed(unsigned long at, int bytes)
{
    const unsigned long size = sizeof $name_strategy / 257 * 256;
    return at <= size - (unsigned long)bytes ? $name_read($name_strategy, at, bytes) : 0;
}

/* The walking distance between two cells, modulo 256. */
static int $name_walk(int one, int other)
{
    unsigned long high = (unsigned long)(one > other ? one : other);
    unsigned long low = (unsigned long)(one > other ? other : one);
    return (int)$name_packed(6UL * $NAME_CELLS + high * (high + 1) / 2 + low, 1);
}

/* Finds the nearer cat's row in the mouse's block, and the farther cat's run in that row. */
static int $name_orders(int mouse, int nearer, int farther)
{
    const unsigned long cells = $NAME_CELLS;
    unsigned long block = 6 * cells + cells * (cells + 1) / 2 + $name_packed(6UL * (unsigned)mouse + 2, 4);
    unsigned long width = $name_packed(block, 1) & 31;
    unsigned long bit = width * (unsigned)nearer;
    unsigned long first_run = $name_packed(block + 1 + bit / 8, 4) >> bit % 8 & ((1UL << width) - 1);
    unsigned long row = block + 1 + (cells * width + 7) / 8 + 2 * first_run;
    unsigned long rank = $name_packed(6UL * (unsigned)farther, 2);
    unsigned long low = 0, high = $name_packed(row, 2) >> 6;
    while (low < high) {
        unsigned long middle = (low + high + 1) / 2;
        if ($name_packed(row + 2 * middle, 2) >> 6 <= rank) low = middle;
        else high = middle - 1;
    }
    return (int)($name_packed(row + 2 * low, 1) & 63);
}

/* Orders are a move, or 5 and 6 the first and last step closer, or 7 the first step away. */
static int $name_obey(int orders, int cat, int mouse)
{
    int wanted = ($name_walk(cat, mouse) + (orders == 7 ? 1 : 255)) % 256;
    int tried;
    if (orders < 5) return $name_step(cat, orders) < 0 ? -1 : orders;
    for (tried = 0; tried < 4; tried++) {
        int v = orders == 6 ? 4 - tried : 1 + tried;
        int target = $name_step(cat, v);
        if (target >= 0 && $name_walk(target, mouse) == wanted) return v;
    }
    return 0;
}

int $name_moves(int cat1, int cat2, int mouse)
{
    int walk1, walk2, cat1_is_nearer, orders, v1, v2;
    if (!$name_is_position(cat1, cat2, mouse)) return -1;
    walk1 = $name_walk(cat1, mouse);
    walk2 = $name_walk(cat2, mouse);
    cat1_is_nearer = walk1 < walk2 || (walk1 == walk2 && cat1 <= cat2);
    orders = cat1_is_nearer ? $name_orders(mouse, cat1, cat2) : $name_orders(mouse, cat2, cat1);
    v1 = $name_obey(cat1_is_nearer ? orders / 8 : orders % 8, cat1, mouse);
    v2 = $name_obey(cat1_is_nearer ? orders % 8 : orders / 8, cat2, mouse);
    return v1 < 0 || v2 < 0 ? -1 : 5 * v1 + v2;
}
