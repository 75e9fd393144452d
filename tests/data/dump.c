/* Prints all that a baked header answers, one step past every edge too. */
#include <stdio.h>

#include "chase.h"

int main(void)
{
    int a, b, m;
    printf("%d %d %d\n", CHASE_ROWS, CHASE_COLS, CHASE_CELLS);
    for (a = -1; a <= CHASE_ROWS; a++)
        for (b = -1; b <= CHASE_COLS; b++) printf("%d\n", chase_cell(a, b));
    for (a = -1; a <= CHASE_CELLS; a++) {
        printf("%d %d\n", chase_row(a), chase_col(a));
        for (b = -1; b <= 5; b++) printf("%d\n", chase_step(a, b));
    }
    for (a = -1; a <= CHASE_CELLS; a++)
        for (b = -1; b <= CHASE_CELLS; b++)
            for (m = -1; m <= CHASE_CELLS; m++) {
#ifndef MOUSE
                printf("%d\n", chase_moves(a, b, m));
#endif
#ifdef DISTANCES
                printf("%d\n", chase_distance(a, b, m));
#endif
#if defined(DISTANCES) || defined(MOUSE)
                printf("%d\n", chase_mouse_move(a, b, m));
#endif
            }
#ifdef BOOK
    for (a = -1; a <= CHASE_STARTS; a++)
        for (b = -1; b <= 3; b++) printf("%d\n", chase_start(a, b));
#endif
    return 0;
}
