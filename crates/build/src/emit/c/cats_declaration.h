
/* The cats' best moves, as 5 * v1 + v2. */
int $name_moves(int cat1, int cat2, int mouse);
