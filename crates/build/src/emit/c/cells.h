
static int $name_is_cell(int cell)
{
    return cell >= 0 && cell < $level_cells;
}

static int $name_is_position(int cat1, int cat2, int mouse)
{
    return $name_is_cell(cat1) && $name_is_cell(cat2) && $name_is_cell(mouse)
        && mouse != cat1 && mouse != cat2;
}

static int $name_can_step(int cell, int v)
{
    return v == 0 || ($name_sides_of(cell) >> (v - 1) & 1);
}

/* Where a possible move leads. One over an edge must be a tunnel. */
static $place $name_place_beside($place place, int v)
{
    unsigned row = (unsigned)(place >> $side_bits), col = (unsigned)place & $side_mask;
    if (v == 1 && row-- == 0) row = (unsigned)$level_rows - 1;
    if (v == 2 && ++row == (unsigned)$level_rows) row = 0;
    if (v == 3 && col-- == 0) col = (unsigned)$level_cols - 1;
    if (v == 4 && ++col == (unsigned)$level_cols) col = 0;
    return ($place)row << $side_bits | col;
}

int $name_cell(int row, int col)
{
    if (row < 0 || row >= $level_rows || col < 0 || col >= $level_cols) return -1;
    return $name_cell_in_place(($place)row << $side_bits | (unsigned)col, -1);
}

int $name_row(int cell)
{
    return $name_is_cell(cell) ? (int)($name_place_of(cell) >> $side_bits) : -1;
}

int $name_col(int cell)
{
    return $name_is_cell(cell) ? (int)($name_place_of(cell) & $side_mask) : -1;
}

int $name_step(int cell, int v)
{
    $place target;
    if (!$name_is_cell(cell) || v < 0 || v > 4 || !$name_can_step(cell, v)) return -1;
    target = $name_place_beside($name_place_of(cell), v);
    /* A stay and most steps along a row are found at the first try. */
    return $name_cell_in_place(target, cell + (v == 4) - (v == 3));
}
