
int $name_start(int start, int animal)
{
    unsigned long cell;
    if (start < 0 || start >= $NAME_STARTS || animal < 0 || animal > 2) return -1;
    cell = $name_number($START_COUNT_LEN + $START_LENUL * (unsigned)start + 2 * (unsigned)animal, 2);
    return cell < $NAME_CELLS ? (int)cell : -1;
}

static uint32_t $name_mixed(uint32_t hash)
{
    return (uint32_t)((hash ^ hash >> 16) * $MULTIPLIERUL);
}

/* Four bits for each cat, the lower cell's first: the XOR of $PROBES bytes that a hash picks. */
static unsigned $name_exits(unsigned low, unsigned high, unsigned mouse)
{
    uint32_t key = ((uint32_t)low << $CELL_BITS | high) << $CELL_BITS | mouse;
    uint32_t hash = $name_mixed($name_mixed(key));
    const unsigned long first = $START_COUNT_LEN + $START_LENUL * $NAME_STARTS;
    const unsigned long places = $data_bytesUL - first - $WINDOW + 1;
    unsigned long share = hash >> 16;
    unsigned long window = first + share * (places >> 16) + (share * (places & 0xFFFF) >> 16);
    unsigned rotation = (unsigned)hash & 7, byte = 0, probes;
    for (probes = 0; probes < $PROBES; probes++) {
        hash = $name_mixed(hash);
        byte ^= $name_strategy(window + (hash >> 24) % $WINDOW);
    }
    return (byte << 8 | byte) >> rotation;
}

/* A step onto the mouse, or else the first possible one whose bit is set, or else a stay. */
static int $name_take_exit(int cat, unsigned exits, int mouse)
{
    int v, taken = 0;
    for (v = 4; v > 0; v--) {
        int target = $name_step(cat, v);
        if (target == mouse) return v;
        if (target >= 0 && (exits & 8)) taken = v;
        exits <<= 1;
    }
    return taken;
}

int $name_moves(int cat1, int cat2, int mouse)
{
    int in_order = cat1 <= cat2;
    unsigned exits;
    if (!$name_is_position(cat1, cat2, mouse)) return -1;
    exits = $name_exits((unsigned)(in_order ? cat1 : cat2), (unsigned)(in_order ? cat2 : cat1),
                        (unsigned)mouse);
    return 5 * $name_take_exit(cat1, in_order ? exits : exits >> 4, mouse)
        + $name_take_exit(cat2, in_order ? exits >> 4 : exits, mouse);
}
