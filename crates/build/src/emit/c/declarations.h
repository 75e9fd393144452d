 *
 * Include this anywhere, as C99 or C++. In exactly one file, define
 * $NAME_IMPLEMENTATION first: that file gets the table.
 *
 * Cells count the open cells in row-major order, from 0. Moves are 0 stay, 1 up,
 * 2 down, 3 left and 4 right. Each call returns -1 for what does not exist. */

#if defined($NAME_GRIDBAKE_H) && $NAME_GRIDBAKE_H + 0 != ${fingerprint}UL
#error "two different headers are both named $name: bake one of them with another --name"
#elif !defined($NAME_GRIDBAKE_H)
#define $NAME_GRIDBAKE_H ${fingerprint}UL

/* The map's size as it is drawn, and its open cells. */
#define $NAME_ROWS $rows
#define $NAME_COLS $cols
#define $NAME_CELLS $cells

#ifdef __cplusplus
extern "C" {
#endif

/* The cell in a row and a column, and back. */
int $name_cell(int row, int col);
int $name_row(int cell);
int $name_col(int cell);

/* Where move v leads, through a tunnel if the map wraps. */
int $name_step(int cell, int v);
$if is_book

/* This table is a book: its moves are the best only in a game that begins at one of
 * its starts, with either side to move. A game leaves the book if it skips a turn of
 * the cats, moves a cat in another way, or puts an animal anywhere but on a start. The
 * cats then stop chasing, and it cannot be told. Such a game needs a hunt. */
$end
$if has_starts

/* The cell of an animal in one of the starts, from 0. Animals 0 and 1 are the cats and
 * 2 is the mouse, which has -1 if it may start anywhere. */
#define $NAME_STARTS $starts
int $name_start(int start, int animal);
$end
$if has_moves

/* The cats' best moves, as 5 * v1 + v2. */
int $name_moves(int cat1, int cat2, int mouse);
$end
$if is_hunt

/* Every call means the selected level, which is 0 at first. $name_select returns
 * the level. The three sizes above are the largest, and these are the level's own. */
#define $NAME_LEVELS $levels
int $name_select(int level);
int $name_rows(void);
int $name_cols(void);
int $name_cells(void);

/* What the cats remember. The game keeps one, zeroed at first, and need never touch it
 * again, not even after a capture or a change of level. */
typedef struct {
    unsigned short laid[9];
} $name_trail;

/* The cats' moves, as 5 * v1 + v2. They chase from home, which is their start. If the game
 * teleports an animal, they lose the trail, walk home and begin again. A cat next to the
 * mouse always takes it.
 *
 * In turns, call after each of the mouse's moves. The bound above then holds from any
 * position with a zeroed trail. After a pause, a capture can take one more chase and
 * $POUNCE_TURNS moves.
 *
 * In real time, call once for both cats, with the cell that the player is heading into, or
 * its own if a cat is there. That catches every player who is no faster than the cats. */
int $name_hunt($name_trail *trail, int cat1, int cat2, int mouse);

/* 1 if the last answer was a move of the chase, and 0 if the cats were off the trail or
 * there was no answer. If it is seldom 1, the game keeps losing the trail. */
int $name_is_chasing(const $name_trail *trail);

/* A step on each cat's shortest way home, or a stay there, as 5 * v1 + v2: for rests and
 * frights. It takes no notice of the mouse, and may step on it. */
int $name_go_home(int cat1, int cat2);
$end
$if has_distances

/* How many moves the cats need, the capturing one included; 0 for an escape. */
int $name_distance(int cat1, int cat2, int mouse);
$end
$if has_mouse_moves

/* With the mouse to move, a move that makes the chase longest. */
int $name_mouse_move(int cat1, int cat2, int mouse);
$end
