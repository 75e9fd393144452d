
/* This table is a book: its moves are the best only in a game that begins at one of
 * its starts, with either side to move. A game leaves the book if it skips a turn of
 * the cats, moves a cat in another way, or puts an animal anywhere but on a start. It
 * then gets moves that are legal but not the best, and it cannot be told. Such a game
 * needs a packed table. */
#define $NAME_STARTS $starts

/* The cell of an animal in one of the starts, from 0. Animals 0 and 1 are the cats and
 * 2 is the mouse, which has -1 if it may start anywhere. */
int $name_start(int start, int animal);
