
/* The move that leads cat 0 or 1 home. */
static int $name_way_home(int cell, int cat)
{
$if has_cell_map
    int v = 1 + (int)($name_sides_of(cell) >> ($SIDES + $WAY_BITS * cat) & $WAY_MASK);
    return cell != $name_start(0, cat) && $name_can_step(cell, v) ? v : 0;
$else
    int home = $name_start(0, cat);
    if (cell == home) return 0;
    return ($name_row(cell) == $name_row(home) ? 3 : 1) + (cell < home);
$end
}

int $name_go_home(int cat1, int cat2)
{
    if (!$name_is_cell(cat1) || !$name_is_cell(cat2)) return -1;
    return 5 * $name_way_home(cat1, 0) + $name_way_home(cat2, 1);
}

int $name_rows(void)
{
    return $level_rows;
}

int $name_cols(void)
{
    return $level_cols;
}

int $name_cells(void)
{
    return $level_cells;
}
