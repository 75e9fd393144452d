
/* How many moves the cats need, the capturing one included; 0 for an escape. */
int $name_distance(int cat1, int cat2, int mouse);
