
int $name_distance(int cat1, int cat2, int mouse)
{
    if (!$name_is_position(cat1, cat2, mouse)) return -1;
    return (int)$name_read($name_distances, $width * $name_index(cat1, cat2, mouse), $width);
}
