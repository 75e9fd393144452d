
int $name_cell(int row, int col)
{
    if (row < 0 || row >= $NAME_ROWS || col < 0 || col >= $NAME_COLS) return -1;
    return row * $NAME_COLS + col;
}

int $name_row(int cell)
{
    return $name_is_cell(cell) ? cell / $NAME_COLS : -1;
}

int $name_col(int cell)
{
    return $name_is_cell(cell) ? cell % $NAME_COLS : -1;
}

int $name_step(int cell, int v)
{
    if (!$name_is_cell(cell) || v < 0 || v > 4) return -1;
    return $name_cell($name_row(cell) + (v == 2) - (v == 1), $name_col(cell) + (v == 4) - (v == 3));
}
