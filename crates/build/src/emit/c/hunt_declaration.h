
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
    short laid[4];
} $name_trail;

/* The cats' moves, as 5 * v1 + v2. A cat next to the mouse takes it. From home, which is
 * their start, the moves are the best, and they stay so while the game follows them. After
 * a pause, a push or a respawn they lead all the way home, where the hunt begins again. */
int $name_hunt($name_trail *trail, int cat1, int cat2, int mouse);

/* A step on each cat's shortest way home, or a stay there, as 5 * v1 + v2: for rests and
 * frights. It takes no notice of the mouse, and may step on it. */
int $name_go_home(int cat1, int cat2);
