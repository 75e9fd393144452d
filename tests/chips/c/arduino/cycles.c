/* Prints the most cycles that a book's move takes on an AVR, in games and outside the book. */
#include "../random.h"
#include "../report.h"
#include "chase.h"

#define GAMES 200
#define STRAY_POSITIONS 10000

static uint32_t most_cycles;

static int timed_moves(int cat1, int cat2, int mouse)
{
    int moves;
    uint32_t cycles;
    TCNT1 = 0;
    TIFR1 = 1 << TOV1;
    moves = chase_moves(cat1, cat2, mouse);
    cycles = TCNT1;
    if (TIFR1 & 1 << TOV1) cycles += 1UL << 16;
    if (cycles > most_cycles) most_cycles = cycles;
    return moves;
}

static void play_at_random(uint32_t *seed)
{
    int cat1 = chase_start(0, 0), cat2 = chase_start(0, 1), mouse = chase_start(0, 2);
    while (mouse != cat1 && mouse != cat2) {
        int moves = timed_moves(cat1, cat2, mouse), target;
        cat1 = chase_step(cat1, moves / 5);
        cat2 = chase_step(cat2, moves % 5);
        if (mouse == cat1 || mouse == cat2) return;
        target = chase_step(mouse, random_below(seed, 5));
        if (target >= 0) mouse = target;
    }
}

int main(void)
{
    uint32_t seed = 1;
    /* Timer 1 counts every cycle. */
    TCCR1B = 1 << CS10;
    for (int game = 0; game < GAMES; game++) play_at_random(&seed);
    for (int stray = 0; stray < STRAY_POSITIONS; stray++) {
        int cat1 = random_below(&seed, CHASE_CELLS), cat2 = random_below(&seed, CHASE_CELLS);
        timed_moves(cat1, cat2, random_below(&seed, CHASE_CELLS));
    }
    return report(most_cycles);
}
