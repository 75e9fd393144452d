
int $name_distance(int cat1, int cat2, int mouse)
{
    unsigned long at;
    unsigned moves = 0, bytes = $distance_bytes;
    if (!$name_is_position(cat1, cat2, mouse)) return -1;
    at = bytes * $name_index(cat1, cat2, mouse);
    while (bytes-- > 0) moves = moves << 8 | $name_distances(at + bytes);
    return (int)moves;
}
