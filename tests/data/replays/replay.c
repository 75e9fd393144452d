/* Prints what chase.h answers to the file CALLS. tests/library/decoders.rs has the format. */
#include <stdio.h>

#define CHASE_IMPLEMENTATION
#include "chase.h"

static void print_place(int cell)
{
    printf("%d %d\n", chase_row(cell), chase_col(cell));
}

int main(void)
{
    FILE *calls = fopen(CALLS, "r");
    int call, n[6], animal;
#ifdef CHASE_LEVELS
    chase_trail empty = {0}, trail = {0};
#endif
    while (fscanf(calls, "%d %d %d %d %d %d %d", &call, n, n + 1, n + 2, n + 3, n + 4, n + 5) == 7) {
        int one = chase_cell(n[0], n[1]), other = chase_cell(n[2], n[3]), mouse = chase_cell(n[4], n[5]);
#ifdef CHASE_LEVELS
        if (call == 0) {
            chase_select(n[0]);
            trail = empty;
            printf("%d %d\n", chase_rows(), chase_cols());
            for (animal = 0; animal < 3; animal++) print_place(chase_start(0, animal));
        } else if (call == 1) {
            printf("%d\n", chase_hunt(&trail, one, other, mouse));
            printf("%d\n", chase_is_chasing(&trail));
        } else if (call == 2) {
            printf("%d\n", chase_go_home(one, other));
        }
#else
        if (call == 0) {
            printf("%d %d\n", CHASE_ROWS, CHASE_COLS);
            for (animal = 0; animal < 3; animal++) print_place(-1);
        } else if (call == 1) {
            printf("%d %d\n", chase_moves(one, other, mouse), chase_moves(one, other, mouse) >= 0);
        }
#endif
        if (call == 3) print_place(chase_step(one, n[2]));
    }
    return 0;
}
