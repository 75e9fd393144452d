
int $name_start(int start, int animal)
{
    unsigned cell;
    if (start < 0 || start >= $NAME_STARTS || animal < 0 || animal > 2) return -1;
    cell = (unsigned)$name_number(
        $data + $START_COUNT_LEN + $START_LEN * ($offset)start + 2 * (unsigned)animal, 2);
    return cell == ${ANYWHERE}u ? -1 : (int)cell;
}

/* The lowest move that leads from a cell onto a place, or -1. */
static int $name_move_onto(int cell, $place target)
{
    $place place = $name_place_of(cell);
    unsigned char sides, v;
    if (place == target) return 0;
    for (v = 1, sides = (unsigned char)$name_sides_of(cell); v < 5; v++, sides >>= 1)
        if ((sides & 1) && $name_place_beside(place, v) == target) return v;
    return -1;
}

/* A cat ranks its possible steps: toward the mouse along the larger gap, toward it along the
 * smaller, away along the smaller, and away along the larger. Its code picks one, or a stay. */
static int $name_ranked_move(int cat, $place mouse, unsigned char code, unsigned char is_flipped)
{
    $place place = $name_place_of(cat);
    unsigned row = (unsigned)(place >> $side_bits), col = (unsigned)place & $side_mask;
    unsigned to_row = (unsigned)(mouse >> $side_bits), to_col = (unsigned)mouse & $side_mask;
    unsigned char vertical = to_row >= row, sideways = to_col >= col + is_flipped ? 3 : 2;
    unsigned char larger = sideways, smaller = vertical;
    unsigned char sides = $name_sides_of(cat) & 15, rank = 0, order, tries;
    if ((vertical ? to_row - row : row - to_row) > (sideways == 3 ? to_col - col : col - to_col)) {
        larger = vertical;
        smaller = sideways;
    }
    /* Each step is a move less one, in two bits, of which the lower turns it round. */
    order = (unsigned char)(larger | smaller << 2 | (smaller ^ 1) << 4 | (larger ^ 1) << 6);
    if (code & 1) rank = (unsigned char)(1 + (code >> 1 & 3));
    if (rank == 3 && sides != 15) rank = 1;
    for (tries = 0; tries < 4; tries++, order >>= 2)
        if ((sides >> (order & 3) & 1) && rank-- == 0) return 1 + (order & 3);
    return 0;
}

/* For each cat a step onto the mouse, or else its first guess, as 5 * v1 + v2. */
static int $name_first_guesses(int cat1, int cat2, $place mouse)
{
    int v1 = $name_move_onto(cat1, mouse), v2 = $name_move_onto(cat2, mouse);
    if (v1 < 0) v1 = $name_ranked_move(cat1, mouse, 0, 0);
    if (v2 < 0) v2 = $name_ranked_move(cat2, mouse, 0, 0);
    return 5 * v1 + v2;
}

/* A position as one number, with the lower cat first. */
static uint32_t $name_position_key(unsigned cat1, unsigned cat2, unsigned mouse)
{
    unsigned low = cat1 < cat2 ? cat1 : cat2;
    return ((uint32_t)low << $CELL_BITS | (cat1 ^ cat2 ^ low)) << $CELL_BITS | mouse;
}

static uint32_t $name_mixed(uint32_t hash)
{
    return (uint32_t)((hash ^ hash >> 16) * ${MULTIPLIER}UL);
}

/* The XOR of $PROBES bytes that a key's hash picks, among `len` from `first` on. */
static unsigned char $name_byte_of_key(uint32_t key, $offset first, $offset len)
{
    uint32_t hash = $name_mixed($name_mixed(key)), share = hash >> 16;
    const uint32_t places = len - $WINDOW + 1;
    $offset window = ($offset)(first + share * (places >> 16) + (share * (places & 0xFFFF) >> 16));
    unsigned char rotation = hash % 8, byte = 0, probes;
    for (probes = 0; probes < $PROBES; probes++) {
        hash = $name_mixed(hash);
        byte = (unsigned char)(byte ^ $name_stored_byte(window + (unsigned)(hash >> 24) % $WINDOW));
    }
    return (unsigned char)(((unsigned)byte << 8 | byte) >> rotation);
}

/* A row's cells run the other way in the mirror, and each row has the sum of its first and last. */
static unsigned $name_mirror_image(int cell, $offset row_sums)
{
    $offset row = ($offset)($name_place_of(cell) >> $side_bits);
    return (unsigned)$name_number(row_sums + 2 * row, 2) - (unsigned)cell;
}

/* The book's moves, as 5 * v1 + v2. It stores no capture, and otherwise only where the first
 * guesses are wrong. Its last byte says whether a position shares that with its mirror image. */
static int $name_book_moves(int cat1, int cat2, int mouse)
{
    const $offset last = ($offset)($data + $data_len - 1);
    $offset first = $data + $START_COUNT_LEN + ${START_LEN}U * ($offset)$NAME_STARTS;
    $place place = $name_place_of(mouse);
    uint32_t key = $name_position_key((unsigned)cat1, (unsigned)cat2, (unsigned)mouse);
    unsigned char is_swapped = cat1 > cat2, is_flipped = 0, byte, low, high;
    if ($name_move_onto(cat1, place) > 0 || $name_move_onto(cat2, place) > 0)
        return $name_first_guesses(cat1, cat2, place);
    if ($name_stored_byte(last)) {
        unsigned image1 = $name_mirror_image(cat1, first), image2 = $name_mirror_image(cat2, first);
        uint32_t image = $name_position_key(image1, image2, $name_mirror_image(mouse, first));
        if (image < key) {
            key = image;
            is_swapped = image1 > image2;
            is_flipped = 1;
        }
        first += 2 * ($offset)$level_rows;
    }
    byte = $name_byte_of_key(key, first, last - first);
    low = byte & 1 ? byte >> 1 : 0;
    high = (unsigned char)(low >> $CODE_BITS | (byte & ~low & 1));
    return 5 * $name_ranked_move(cat1, place, is_swapped ? high : low, is_flipped)
        + $name_ranked_move(cat2, place, is_swapped ? low : high, is_flipped);
}
$if is_book

int $name_moves(int cat1, int cat2, int mouse)
{
    return $name_is_position(cat1, cat2, mouse) ? $name_book_moves(cat1, cat2, mouse) : -1;
}
$end
