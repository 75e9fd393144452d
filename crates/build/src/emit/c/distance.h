
int $name_distance(int cat1, int cat2, int mouse)
{
    unsigned long at;
    if (!$name_is_position(cat1, cat2, mouse)) return -1;
    at = $data + $data_len + $distance_bytes * $name_index(cat1, cat2, mouse);
    return (int)$name_number(($offset)at, $distance_bytes);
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
