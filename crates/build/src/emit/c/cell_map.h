
/* A cell's record is its place, which is its row above its column, and then a byte. The low bits
 * of that say which steps are possible, from up to right. A hunt has the ways home above them. */
static $place $name_place_of(int cell)
{
    return ($place)$name_number($cell_map + $record_len * ($offset)cell, $record_len - 1);
}

static unsigned $name_sides_of(int cell)
{
    return $name_stored_byte($cell_map + $record_len * ($offset)(cell + 1) - 1);
}

/* A binary search that tries `middle` first. */
static int $name_cell_in_place($place place, int middle)
{
    int low = 0, high = $level_cells;
    while (low < high) {
        $place found;
        if (middle < low || middle >= high) middle = (low + high) >> 1;
        found = $name_place_of(middle);
        if (found == place) return middle;
        if (found < place) low = middle + 1;
        else high = middle;
    }
    return -1;
}
