
int $name_start(int start, int animal)
{
    unsigned cell;
    if (start < 0 || start >= $NAME_STARTS || animal < 0 || animal > 2) return -1;
    cell = (unsigned)$name_number(
        $data + $START_COUNT_LEN + $START_LEN * ($offset)start + 2 * (unsigned)animal, 2);
    return cell == $ANYWHEREu ? -1 : (int)cell;
}

static uint32_t $name_mixed(uint32_t hash)
{
    return (uint32_t)((hash ^ hash >> 16) * $MULTIPLIERUL);
}

/* $EXIT_BITS bits for each cat, cat 1's first: the XOR of $PROBES bytes that a hash picks. */
static unsigned $name_exits(int cat1, int cat2, int mouse)
{
    const $offset first = $START_COUNT_LEN + $START_LENU * ($offset)$NAME_STARTS;
    const unsigned long places = $data_len - first - $WINDOW + 1;
    unsigned low = (unsigned)cat1, high = (unsigned)cat2, rotation = 0, byte = 0, probes;
    uint32_t hash, share;
    $offset window;
    /* The lower cell's cat has the low bits. */
    if (cat1 > cat2) {
        low = (unsigned)cat2;
        high = (unsigned)cat1;
        rotation = $EXIT_BITS;
    }
    hash = ((uint32_t)low << $CELL_BITS | high) << $CELL_BITS | (unsigned)mouse;
    hash = $name_mixed($name_mixed(hash));
    share = hash >> 16;
    window = ($offset)($data + first + share * (places >> 16) + (share * (places & 0xFFFF) >> 16));
    rotation = (rotation + (unsigned)hash) % 8;
    for (probes = 0; probes < $PROBES; probes++) {
        hash = $name_mixed(hash);
        byte ^= $name_stored_byte(window + (unsigned)(hash >> 24) % $WINDOW);
    }
    return (byte << 8 | byte) >> rotation;
}

/* A step onto the mouse, or else the first possible one whose bit is set, or else a stay. */
static int $name_take_exit(int cat, unsigned exits, $place mouse)
{
    $place place = $name_place_of(cat);
    unsigned sides = $name_sides_of(cat);
    int v, taken = 0;
    for (v = 4; v > 0; v--) {
        if ((sides & 8) && $name_place_beside(place, v) == mouse) return v;
        if (sides & exits & 8) taken = v;
        sides <<= 1;
        exits <<= 1;
    }
    return taken;
}
