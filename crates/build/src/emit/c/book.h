
int $name_moves(int cat1, int cat2, int mouse)
{
    unsigned exits;
    $place place;
    if (!$name_is_position(cat1, cat2, mouse)) return -1;
    exits = $name_exits(cat1, cat2, mouse);
    place = $name_place_of(mouse);
    return 5 * $name_take_exit(cat1, exits, place)
        + $name_take_exit(cat2, exits >> $EXIT_BITS, place);
}
