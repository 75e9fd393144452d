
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
