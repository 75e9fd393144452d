
/* This table is a book: its moves are the best only in a game that begins at one of
 * its starts, with either side to move. A game leaves the book if it skips a turn of
 * the cats, moves a cat in another way, or puts an animal anywhere but on a start. The
 * cats then stop chasing, and it cannot be told. Such a game needs a hunt. */
