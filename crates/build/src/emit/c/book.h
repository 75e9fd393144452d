
int $name_moves(int cat1, int cat2, int mouse)
{
    return $name_is_position(cat1, cat2, mouse) ? $name_book_moves(cat1, cat2, mouse) : -1;
}
