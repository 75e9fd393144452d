
/* With the mouse to move, a move that makes the chase longest. */
int $name_mouse_move(int cat1, int cat2, int mouse);
