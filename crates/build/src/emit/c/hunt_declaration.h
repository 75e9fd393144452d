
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

/* The cats' moves, as 5 * v1 + v2. A cat next to the mouse takes it. From home, which is
 * their start, they chase a shadow that follows the mouse at their own speed, so each cat
 * may ask by itself. If they catch only the shadow they pounce for $POUNCE_TURNS turns. After that,
 * or if an animal jumps, they go home, where the hunt begins again.
 *
 * In strict turns, with each call after the mouse's move, a chase from home is the
 * quickest, and the bound above holds from any position with a zeroed trail. With any
 * other, as after a pause, a capture can take one more chase and a pounce.
 *
 * In real time, call once for both cats, with the cell that the player is heading into, or
 * its own if a cat is there. That catches every player who is no faster than the cats. */
int $name_hunt($name_trail *trail, int cat1, int cat2, int mouse);

/* 1 if the last answer came from the chase or a pounce, and 0 if the cats were off the
 * trail or there was no answer. If it is seldom 1, the game keeps losing the trail. */
int $name_is_chasing(const $name_trail *trail);

/* A step on each cat's shortest way home, or a stay there, as 5 * v1 + v2: for rests and
 * frights. It takes no notice of the mouse, and may step on it. */
int $name_go_home(int cat1, int cat2);
