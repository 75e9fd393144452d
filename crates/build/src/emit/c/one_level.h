
int $name_select(int level)
{
    return level == 0 ? 0 : -1;
}
