/* A game that was written for plain.h and packed.h. It prints the level, and how long the best
 * mouse lasts from each position. With PLAIN, it also prints each move and distance. */
#include <stdio.h>

#define CHASE_IMPLEMENTATION
#include "chase.h"

#define ESCAPE 9999

/* A changed signature is an error here. */
static int (*const cell_at)(int, int) = chase_cell;
static int (*const row_of)(int) = chase_row;
static int (*const col_of)(int) = chase_col;
static int (*const step)(int, int) = chase_step;
static int (*const cat_moves)(int, int, int) = chase_moves;

static int lengths[CHASE_CELLS][CHASE_CELLS][CHASE_CELLS];

static int length(int cat1, int cat2, int mouse)
{
    int *known = &lengths[cat1][cat2][mouse], moves = cat_moves(cat1, cat2, mouse), longest = 0, v;
    if (*known) return *known;
    *known = ESCAPE;
    cat1 = step(cat1, moves / 5);
    cat2 = step(cat2, moves % 5);
    for (v = 0; v < 5 && cat1 != mouse && cat2 != mouse; v++) {
        int next = step(mouse, v);
        if (next >= 0 && next != cat1 && next != cat2 && length(cat1, cat2, next) > longest)
            longest = length(cat1, cat2, next);
    }
    return *known = longest == ESCAPE ? ESCAPE : longest + 1;
}

int main(void)
{
    int a, b, m;
    for (a = -1; a <= CHASE_ROWS; a++)
        for (b = -1; b <= CHASE_COLS; b++)
            printf("%d %d %d\n", cell_at(a, b), row_of(cell_at(a, b)), col_of(cell_at(a, b)));
    for (a = -1; a <= CHASE_CELLS; a++)
        for (b = -1; b <= CHASE_CELLS; b++)
            for (m = -1; m <= CHASE_CELLS; m++) {
                printf("%d %d\n", step(a, b), cat_moves(a, b, m) < 0 ? -1 : length(a, b, m));
#ifdef PLAIN
                printf("%d %d\n", cat_moves(a, b, m), chase_distance(a, b, m));
#endif
            }
    return 0;
}
