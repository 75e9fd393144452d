
/* The cell of an animal in one of the starts, from 0. Animals 0 and 1 are the cats and
 * 2 is the mouse, which has -1 if it may start anywhere. */
#define $NAME_STARTS $starts
int $name_start(int start, int animal);
