
/* Which letter is this position's. The positions with a cat on the mouse have none. */
static unsigned long $name_index(int cat1, int cat2, int mouse)
{
    const long cells = $NAME_CELLS;
    long pairs_before = cat1 * (cells - 1) * (cells - 1) + cat2 * (cells - 2) + (cat1 < cat2);
    return (unsigned long)(pairs_before + mouse - (cat1 < mouse) - (cat2 < mouse && cat2 != cat1));
}

int $name_moves(int cat1, int cat2, int mouse)
{
    unsigned moves;
    if (!$name_is_position(cat1, cat2, mouse)) return -1;
    moves = (unsigned)$name_number(($offset)($data + $name_index(cat1, cat2, mouse)), 1);
    return moves < 25 ? (int)moves : -1;
}
