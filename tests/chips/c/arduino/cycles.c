/* Prints the most cycles that the cats' move takes on an AVR. For hunts, a line for each level
 * comes first: the level from 1, then the most cycles at home, on the trail and off it. */
#include "../random.h"
#include "../report.h"
#include "chase.h"

#define MOVES 5
#define MOST_TURNS 100

typedef struct {
    int cat1;
    int cat2;
    int mouse;
} position;

#ifdef CHASE_LEVELS
static chase_trail trail;
#define CELLS chase_cells()
#define CATS_MOVES(at) chase_hunt(&trail, (at).cat1, (at).cat2, (at).mouse)
#else
#define CELLS CHASE_CELLS
#define CATS_MOVES(at) chase_moves((at).cat1, (at).cat2, (at).mouse)
#endif

static uint32_t seed = 1;
static uint32_t most_of_all;

static int is_caught(position at)
{
    return at.mouse == at.cat1 || at.mouse == at.cat2;
}

static position start(void)
{
    position at = {chase_start(0, 0), chase_start(0, 1), chase_start(0, 2)};
    return at;
}

static position anywhere(void)
{
    position at;
    at.cat1 = random_below(&seed, CELLS);
    at.cat2 = random_below(&seed, CELLS);
    at.mouse = random_below(&seed, CELLS);
    return at;
}

static position after_timed_cats(position at, uint32_t *most_cycles)
{
    int moves;
    uint32_t cycles;
    TCNT1 = 0;
    TIFR1 = 1 << TOV1;
    moves = CATS_MOVES(at);
    cycles = TCNT1;
    if (TIFR1 & 1 << TOV1) cycles += 1UL << 16;
    if (cycles > *most_cycles) *most_cycles = cycles;
    if (cycles > most_of_all) most_of_all = cycles;
    at.cat1 = chase_step(at.cat1, moves / MOVES);
    at.cat2 = chase_step(at.cat2, moves % MOVES);
    return at;
}

/* The mouse is to move, and does so at random. */
static void play_out(position at, uint32_t *most_cycles)
{
    for (int turn = 0; turn < MOST_TURNS && !is_caught(at); turn++) {
        int target = chase_step(at.mouse, random_below(&seed, MOVES));
        if (target >= 0) at.mouse = target;
        /* Two steps between calls are the most work for a trail. */
        if (random_below(&seed, 4) == 0) {
            target = chase_step(at.mouse, random_below(&seed, MOVES));
            if (target >= 0) at.mouse = target;
        }
        if (!is_caught(at)) at = after_timed_cats(at, most_cycles);
    }
}

#ifdef CHASE_LEVELS
#define STRAY_POSITIONS 500

typedef struct {
    uint32_t at_home;
    uint32_t on_trail;
    uint32_t off_trail;
} timings;

static int is_home(position at)
{
    return at.cat1 == chase_start(0, 0) && at.cat2 == chase_start(0, 1);
}

static int is_within_a_step(int from, int to)
{
    for (int move = 0; move < MOVES; move++) {
        if (chase_step(from, move) == to) return 1;
    }
    return 0;
}

static void put_field(uint32_t number, char end)
{
    put_decimal(number);
    put(end);
}

static timings time_level(int level)
{
    timings most = {0, 0, 0};
    chase_select(level);
    for (int mouse = 0; mouse < CELLS; mouse++) {
        position at = start();
        at.mouse = mouse;
        if (!is_caught(at)) play_out(after_timed_cats(at, &most.at_home), &most.on_trail);
    }
    /* The trail is lost when the mouse jumps, and when the cats are moved. */
    for (int stray = 0; stray < STRAY_POSITIONS; stray++) {
        position jumped = after_timed_cats(start(), &most.at_home);
        position moved = anywhere();
        jumped.mouse = moved.mouse;
        if (!is_within_a_step(start().mouse, jumped.mouse)) {
            after_timed_cats(jumped, &most.off_trail);
        }
        if (!is_home(moved)) after_timed_cats(moved, &most.off_trail);
    }
    return most;
}

/* Prints only at the end, because the simulator stops a chip that has spoken and falls quiet. */
static void time_table(void)
{
    timings most[CHASE_LEVELS];
    for (int level = 0; level < CHASE_LEVELS; level++) most[level] = time_level(level);
    for (int level = 0; level < CHASE_LEVELS; level++) {
        put_field(level + 1, ' ');
        put_field(most[level].at_home, ' ');
        put_field(most[level].on_trail, ' ');
        put_field(most[level].off_trail, '\n');
    }
}
#else
#define GAMES 200
#define STRAY_POSITIONS 10000

static void time_table(void)
{
    for (int game = 0; game < GAMES; game++) {
        play_out(after_timed_cats(start(), &most_of_all), &most_of_all);
    }
    for (int stray = 0; stray < STRAY_POSITIONS; stray++) {
        after_timed_cats(anywhere(), &most_of_all);
    }
}
#endif

int main(void)
{
    /* Timer 1 counts every cycle. */
    TCCR1B = 1 << CS10;
    time_table();
    return report(most_of_all);
}
