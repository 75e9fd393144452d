/* Prints a checksum of what every call of a header answers, one step past every edge too.
 * HAS_ macros name the calls that it has. With no statics here, any static RAM is the table's. */
#include "chase.h"
#include "random.h"
#include "report.h"

/* Larger boards would take too long to simulate in full. */
#define MOST_CELLS_IN_FULL 42
#define SAMPLES 3000

static void add(uint32_t *sum, int answer)
{
    *sum = (*sum << 5) + *sum + (uint16_t)answer;
}

static void add_map(uint32_t *sum)
{
    int row, col, cell, v;
    for (row = -1; row <= CHASE_ROWS; row++)
        for (col = -1; col <= CHASE_COLS; col++) add(sum, chase_cell(row, col));
    for (cell = -1; cell <= CHASE_CELLS; cell++) {
        add(sum, chase_row(cell));
        add(sum, chase_col(cell));
        for (v = -1; v <= 5; v++) add(sum, chase_step(cell, v));
    }
}

#ifndef HAS_hunt
static void add_position(uint32_t *sum, int cat1, int cat2, int mouse)
{
#ifdef HAS_moves
    add(sum, chase_moves(cat1, cat2, mouse));
#endif
#ifdef HAS_distance
    add(sum, chase_distance(cat1, cat2, mouse));
#endif
#ifdef HAS_mouse_move
    add(sum, chase_mouse_move(cat1, cat2, mouse));
#endif
}

static void add_positions(uint32_t *sum)
{
    int cat1, cat2, mouse;
#if CHASE_CELLS <= MOST_CELLS_IN_FULL
    for (cat1 = -1; cat1 <= CHASE_CELLS; cat1++)
        for (cat2 = -1; cat2 <= CHASE_CELLS; cat2++)
            for (mouse = -1; mouse <= CHASE_CELLS; mouse++) add_position(sum, cat1, cat2, mouse);
#else
    int sample;
    uint32_t seed = 1;
    for (sample = 0; sample < SAMPLES; sample++) {
        cat1 = random_below(&seed, CHASE_CELLS + 2) - 1;
        cat2 = random_below(&seed, CHASE_CELLS + 2) - 1;
        mouse = random_below(&seed, CHASE_CELLS + 2) - 1;
        add_position(sum, cat1, cat2, mouse);
    }
#endif
}
#endif

#ifdef HAS_start
static void add_starts(uint32_t *sum)
{
    int index, animal;
    for (index = -1; index <= CHASE_STARTS; index++)
        for (animal = -1; animal <= 3; animal++) add(sum, chase_start(index, animal));
}
#endif

#ifdef HAS_hunt
/* In each level, a game with a mouse that moves at random, and is respawned when it is caught. */
static void add_hunts(uint32_t *sum)
{
    chase_trail trail = {{0}};
    uint32_t seed = 1;
    int level, turn;
    for (level = 0; level < CHASE_LEVELS; level++) {
        int cat1 = 0, cat2 = 1, mouse = 0;
        add(sum, chase_select(level));
        add(sum, chase_rows() + chase_cols() + chase_cells());
        add_map(sum);
        for (turn = 0; turn < SAMPLES / 4; turn++) {
            int moves, target;
            if (turn % 50 == 49) {
                cat1 = chase_start(0, 0);
                cat2 = chase_start(0, 1);
            }
            moves = chase_hunt(&trail, cat1, cat2, mouse);
            add(sum, moves);
            add(sum, chase_is_chasing(&trail));
            add(sum, chase_go_home(cat1, cat2));
            if (moves < 0) {
                mouse = random_below(&seed, chase_cells());
                continue;
            }
            /* Now and then a cat is late, and the mouse gets ahead of its shadow. */
            if (random_below(&seed, 4) > 0) cat1 = chase_step(cat1, moves / 5);
            cat2 = chase_step(cat2, moves % 5);
            target = chase_step(mouse, random_below(&seed, 5));
            if (target >= 0) mouse = target;
            target = chase_step(mouse, random_below(&seed, 10));
            if (target >= 0) mouse = target;
        }
    }
}
#endif

int main(void)
{
    uint32_t sum = 0;
    add_map(&sum);
#ifdef HAS_start
    add_starts(&sum);
#endif
#ifdef HAS_hunt
    add_hunts(&sum);
#else
    add_positions(&sum);
#endif
    return report(sum);
}
