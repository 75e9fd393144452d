
/* The move that leads cat 0 or 1 home. */
static int $name_way_home(int cell, int cat)
{
    int v = 1 + (int)($name_sides_of(cell) >> ($SIDES + $WAY_BITS * cat) & $WAY_MASK);
    return cell != $name_start(0, cat) && $name_can_step(cell, v) ? v : 0;
}
