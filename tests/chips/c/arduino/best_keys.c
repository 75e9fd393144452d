/* Prints the keys of a perfect mouse against the example's book, a line each. */
#include <stdio.h>

#define CHASE_IMPLEMENTATION
#include "chase.h"
#define PERFECT_IMPLEMENTATION
#include "perfect.h"

int main(void)
{
    int cat1 = chase_start(0, 0), cat2 = chase_start(0, 1), mouse = chase_start(0, 2);
    for (int turn = 0; mouse != cat1 && mouse != cat2; turn++) {
        int v = perfect_mouse_move(cat1, cat2, mouse), moves;
        if (v < 0 || turn > CHASE_CELLS) return 1;
        printf("%c\n", " wsad"[v]);
        mouse = chase_step(mouse, v);
        moves = chase_moves(cat1, cat2, mouse);
        cat1 = chase_step(cat1, moves / 5);
        cat2 = chase_step(cat2, moves % 5);
    }
    return 0;
}
