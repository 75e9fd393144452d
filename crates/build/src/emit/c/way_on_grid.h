
/* The move that leads cat 0 or 1 home. */
static int $name_way_home(int cell, int cat)
{
    int home = $name_start(0, cat);
    if (cell == home) return 0;
    return ($name_row(cell) == $name_row(home) ? 3 : 1) + (cell < home);
}
