
/* The little-endian number at a byte offset. */
static unsigned long $name_number($offset at, unsigned bytes)
{
    unsigned long number = 0;
    while (bytes-- > 0) number = number << 8 | $name_stored_byte(at + bytes);
    return number;
}
$if has_several_levels

/* All the RAM that this header takes. */
static struct {
    uint32_t cell_map;
    short level, cells;
    unsigned short rows, cols;
} $name_selected = $first_level;

/* The table begins with $LEVEL_FIELDS numbers for each level: where its cell map starts, its cells,
 * its rows, its columns, and the length of the book that follows the cell map. */
static unsigned long $name_level_field(int field)
{
    return $name_number(4 * ($LEVEL_FIELDS * ($offset)$name_selected.level + (unsigned)field), 4);
}

int $name_select(int level)
{
    if (level < 0 || level >= $NAME_LEVELS) return -1;
    $name_selected.level = (short)level;
    $name_selected.cell_map = (uint32_t)$name_level_field(0);
    $name_selected.cells = (short)$name_level_field(1);
    $name_selected.rows = (unsigned short)$name_level_field(2);
    $name_selected.cols = (unsigned short)$name_level_field(3);
    return level;
}
$end
$if is_one_hunt

int $name_select(int level)
{
    return level == 0 ? 0 : -1;
}
$end
