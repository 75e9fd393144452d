/* A real-time game that was written for hunts.h. Each cat asks for its own move, on a clock of its
 * own. For each level it prints the size, the home and the cells, then in how many games a player
 * who stands still was caught, and in how many a cat's first answer came from the chase. It prints
 * no particular move. */
#include <stdio.h>

#define CHASE_IMPLEMENTATION
#include "chase.h"

#define TICKS 8

/* A changed signature is an error here. */
static int (*const is_chasing)(const chase_trail *) = chase_is_chasing;

static int caught, chased;

static void play(int mouse)
{
    chase_trail trail = {0};
    int cell[2], ahead[2], cat, tick;
    for (cat = 0; cat < 2; cat++) cell[cat] = ahead[cat] = chase_start(0, cat);
    if (mouse == cell[0] || mouse == cell[1] || is_chasing(&trail)) return;
    for (tick = 0; tick < 1000 * TICKS; tick++) {
        for (cat = 0; cat < 2; cat++) {
            int phase = (tick + 3 * cat) % TICKS, moves;
            if (phase == TICKS / 2) cell[cat] = ahead[cat];
            if (cell[cat] == mouse) {
                caught += chase_hunt(&trail, cell[0], cell[1], mouse) == -1 && !is_chasing(&trail);
                return;
            }
            if (phase != 0) continue;
            moves = chase_hunt(&trail, cell[0], cell[1], mouse);
            if (tick == 0) chased += is_chasing(&trail);
            ahead[cat] = chase_step(cell[cat], cat == 0 ? moves / 5 : moves % 5);
        }
    }
}

int main(void)
{
    int level, cell, v;
    for (level = 0; chase_select(level) == level; level++) {
        printf("%d %d %d\n", chase_rows(), chase_cols(), chase_cells());
        printf("%d %d %d\n", chase_start(0, 0), chase_start(0, 1), chase_start(0, 2));
        for (cell = 0; cell < chase_cells(); cell++) {
            printf("%d %d\n", chase_row(cell), chase_col(cell));
            for (v = 0; v < 5; v++) printf("%d\n", chase_step(cell, v));
            play(cell);
        }
    }
    printf("%d %d\n", caught, chased);
    return 0;
}
