
int $name_distance(int cat1, int cat2, int mouse)
{
    unsigned long at;
    unsigned moves = 0, bytes = $distance_bytes;
    if (!$name_is_position(cat1, cat2, mouse)) return -1;
    at = bytes * $name_index(cat1, cat2, mouse);
    while (bytes-- > 0) moves = moves << 8 | $name_distances(at + bytes);
    return (int)moves;
}

int $name_mouse_move(int cat1, int cat2, int mouse)
{
    int v, best = -1, longest = 0;
    if (!$name_is_position(cat1, cat2, mouse)) return -1;
    for (v = 0; v < 5; v++) {
        int moves = $name_distance(cat1, cat2, $name_step(mouse, v));
        if (moves == 0) return v;
        if (moves > longest) {
            longest = moves;
            best = v;
        }
    }
    return best;
}
