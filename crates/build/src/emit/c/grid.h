
/* A place is a row above a column. */
static $place $name_place_of(int cell)
{
    return ($place)((unsigned)cell / $NAME_COLS) << $side_bits | (unsigned)cell % $NAME_COLS;
}

/* A bit for each step that is possible, from up to right. */
static unsigned $name_sides_of(int cell)
{
    unsigned col = (unsigned)$name_place_of(cell) & $side_mask, sides = 0;
    if (cell >= $NAME_COLS) sides |= 1;
    if (cell < $NAME_CELLS - $NAME_COLS) sides |= 2;
    if (col != 0) sides |= 4;
    if (col != $NAME_COLS - 1) sides |= 8;
    return sides;
}

static int $name_cell_in_place($place place, int guess)
{
    (void)guess;
    return (int)(place >> $side_bits) * $NAME_COLS + (int)(place & $side_mask);
}
