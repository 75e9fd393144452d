
static long $name_field(int cell, int field)
{
    unsigned at = (unsigned)($CELL_RECORD_LEN * cell + 2 * field);
    return (long)($name_cell_map(at) | $name_cell_map(at + 1) << 8);
}

int $name_cell(int row, int col)
{
    int low = 0, high = $NAME_CELLS;
    while (low < high) {
        int middle = (low + high) / 2;
        long its_row = $name_field(middle, 0), its_col = $name_field(middle, 1);
        if (its_row == row && its_col == col) return middle;
        if (its_row < row || (its_row == row && its_col < col)) low = middle + 1;
        else high = middle;
    }
    return -1;
}

int $name_row(int cell)
{
    return $name_is_cell(cell) ? (int)$name_field(cell, 0) : -1;
}

int $name_col(int cell)
{
    return $name_is_cell(cell) ? (int)$name_field(cell, 1) : -1;
}

int $name_step(int cell, int v)
{
    long target;
    if (!$name_is_cell(cell) || v < 0 || v > 4) return -1;
    target = v == 0 ? cell : $name_field(cell, 1 + v);
    return target < $NAME_CELLS ? (int)target : -1;
}
