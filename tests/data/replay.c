/* Prints all that a header of hunts answers about each level, and then its moves in SCRIPT. Each
 * step of that is a level, cat 1, cat 2, the mouse, and whether to empty the trail first. */
#include <stdio.h>

#define CHASE_IMPLEMENTATION
#include "chase.h"

static const int script[][5] = {SCRIPT};

static void print_level(void)
{
    int a, b;
    printf("%d %d %d\n", chase_rows(), chase_cols(), chase_cells());
    for (a = 0; a < 3; a++) printf("%d\n", chase_start(0, a));
    for (a = -1; a <= chase_cells(); a++) {
        printf("%d %d\n", chase_row(a), chase_col(a));
        printf("%d\n", chase_cell(chase_row(a), chase_col(a)));
        for (b = 0; b < 5; b++) printf("%d\n", chase_step(a, b));
        printf("%d\n", chase_go_home(a, chase_cells() - 1 - a));
    }
}

int main(void)
{
    chase_trail empty = {0}, trail = {0};
    unsigned at;
    int level;
    printf("%d %d %d %d\n", CHASE_LEVELS, CHASE_ROWS, CHASE_COLS, CHASE_CELLS);
    /* Level 0 is selected at first, and one that does not exist changes nothing. */
    for (level = 0; level < CHASE_LEVELS; level++) {
        print_level();
        printf("%d\n", chase_select(level + 1));
        printf("%d\n", chase_select(-1));
    }
    for (at = 0; at < sizeof script / sizeof *script; at++) {
        chase_select(script[at][0]);
        if (script[at][4]) trail = empty;
        printf("%d\n", chase_hunt(&trail, script[at][1], script[at][2], script[at][3]));
        printf("%d\n", chase_is_chasing(&trail));
    }
    printf("%d %d\n", chase_hunt(&trail, 0, 1, 0), chase_hunt(&trail, 0, chase_cells(), 1));
    printf("%d\n", chase_is_chasing(&trail));
    return 0;
}
