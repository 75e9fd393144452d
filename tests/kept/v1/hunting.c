/* A game that was written for hunts.h. For each level it prints the size, the start, the cells, and
 * what a hunt promises: the shortest ways home, the quickest capture of every mouse from home, and
 * a capture from any position, also after a pause. It prints no particular move. */
#include <stdio.h>
#include <string.h>

#define CHASE_IMPLEMENTATION
#include "chase.h"

#define ESCAPE 9999

/* A changed signature is an error here. */
static int (*const hunt)(chase_trail *, int, int, int) = chase_hunt;
static int (*const go_home)(int, int) = chase_go_home;
static int (*const select_level)(int) = chase_select;
static int (*const start)(int, int) = chase_start;
static int (*const sizes[])(void) = {chase_rows, chase_cols, chase_cells};

static int lengths[CHASE_CELLS][CHASE_CELLS][CHASE_CELLS];

/* Against the best mouse. Each line of play has its own copy of the trail. */
static int length(chase_trail trail, int cat1, int cat2, int mouse)
{
    int *known = &lengths[cat1][cat2][mouse], moves, longest = 0, v;
    if (*known) return *known;
    *known = ESCAPE;
    moves = hunt(&trail, cat1, cat2, mouse);
    cat1 = chase_step(cat1, moves / 5);
    cat2 = chase_step(cat2, moves % 5);
    for (v = 0; v < 5 && cat1 != mouse && cat2 != mouse; v++) {
        int next = chase_step(mouse, v);
        if (next >= 0 && next != cat1 && next != cat2 && length(trail, cat1, cat2, next) > longest)
            longest = length(trail, cat1, cat2, next);
    }
    return *known = longest == ESCAPE ? ESCAPE : longest + 1;
}

static int walk_home(int cat1, int cat2)
{
    int steps, moves;
    for (steps = 0; steps < ESCAPE && (moves = go_home(cat1, cat2)) != 0; steps++) {
        cat1 = chase_step(cat1, moves / 5);
        cat2 = chase_step(cat2, moves % 5);
    }
    return cat1 == start(0, 0) && cat2 == start(0, 1) ? steps : ESCAPE;
}

/* The mouse wanders, and the cats are held back in the third turn. */
static int catches(chase_trail *trail, int cat1, int cat2, int mouse)
{
    int turn;
    for (turn = 0; turn < 1000 && cat1 != mouse && cat2 != mouse; turn++) {
        int next = chase_step(mouse, (turn / 3 + cat1) % 5), moves;
        if (next >= 0 && next != cat1 && next != cat2) mouse = next;
        moves = hunt(trail, cat1, cat2, mouse);
        if (turn == 2) continue;
        cat1 = chase_step(cat1, moves / 5);
        cat2 = chase_step(cat2, moves % 5);
    }
    return turn < 1000;
}

int main(void)
{
    /* One trail serves every game and every level. */
    chase_trail empty = {0}, trail = {0};
    int level, a, b, m, missed = 0;
    printf("%d %d %d %d %d\n", CHASE_LEVELS, CHASE_ROWS, CHASE_COLS, CHASE_CELLS, CHASE_STARTS);
    for (level = 0; select_level(level) == level; level++) {
        for (a = 0; a < 3; a++) printf("%d %d\n", sizes[a](), start(0, a));
        for (a = 0; a < chase_cells(); a++) {
            printf("%d %d %d\n", chase_row(a), chase_col(a), chase_cell(chase_row(a), chase_col(a)));
            for (b = 0; b < 5; b++) printf("%d\n", chase_step(a, b));
            for (b = 0; b < chase_cells(); b++) {
                printf("%d\n", walk_home(a, b));
                for (m = 0; m < chase_cells(); m++) missed += !catches(&trail, a, b, m);
            }
        }
        memset(lengths, 0, sizeof lengths);
        for (m = 0; m < chase_cells(); m++)
            if (m != start(0, 0) && m != start(0, 1))
                printf("%d\n", length(empty, start(0, 0), start(0, 1), m));
    }
    printf("%d %d %d\n", missed, hunt(&trail, 0, 1, 1), go_home(0, CHASE_CELLS));
    return 0;
}
