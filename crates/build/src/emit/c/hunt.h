
int $name_go_home(int cat1, int cat2)
{
    if (!$name_is_cell(cat1) || !$name_is_cell(cat2)) return -1;
    return 5 * $name_way_home(cat1, 0) + $name_way_home(cat2, 1);
}

/* A trail has the cats' cells, the mouse's, and the level. One of zeros, like one that ended in a
 * capture, has the mouse on a cat. It holds only for a mouse next to that cat, which takes it. */
int $name_hunt($name_trail *trail, int cat1, int cat2, int mouse)
{
    short *laid;
    unsigned exits;
    $place place;
    int is_in_book, v1, v2;
    if (!trail || !$name_is_position(cat1, cat2, mouse)) return -1;
    laid = trail->laid;
    place = $name_place_of(mouse);
    exits = 1u << $name_way_home(cat1, 0) >> 1 | 1u << $name_way_home(cat2, 1) >> 1 << $EXIT_BITS;
    is_in_book = (cat1 == $name_start(0, 0) && cat2 == $name_start(0, 1))
        || (laid[0] == cat1 && laid[1] == cat2 && laid[3] == $level
            && (laid[2] == mouse || $name_take_exit(laid[2], 0, place) != 0));
    if (is_in_book) exits = $name_exits(cat1, cat2, mouse);
    v1 = $name_take_exit(cat1, exits, place);
    v2 = $name_take_exit(cat2, exits >> $EXIT_BITS, place);

    laid[0] = -1;
    if (is_in_book) {
        laid[0] = (short)$name_step(cat1, v1);
        laid[1] = (short)$name_step(cat2, v2);
        laid[2] = (short)mouse;
        laid[3] = $level;
    }
    return 5 * v1 + v2;
}

int $name_rows(void)
{
    return $level_rows;
}

int $name_cols(void)
{
    return $level_cols;
}

int $name_cells(void)
{
    return $level_cells;
}
