/* A game that was written for book.h (with BOOK), and for mouse.h and distances.h. It prints the
 * level and how long chases last, and no move, since several may be equally good. */
#include <stdio.h>

#define CHASE_IMPLEMENTATION
#include "chase.h"

#define ESCAPE 9999

/* A changed signature is an error here. */
static int (*const cell_at)(int, int) = chase_cell;
static int (*const row_of)(int) = chase_row;
static int (*const col_of)(int) = chase_col;
static int (*const step)(int, int) = chase_step;
#ifdef BOOK
static int (*const start_of)(int, int) = chase_start;
static int (*const cat_moves)(int, int, int) = chase_moves;
#else
static int (*const mouse_move)(int, int, int) = chase_mouse_move;
#endif

static int lengths[CHASE_CELLS][CHASE_CELLS][CHASE_CELLS];

#ifdef BOOK

static int length(int cat1, int cat2, int mouse);

/* How long the best mouse lasts against the book, with the mouse to move. */
static int longest_reply(int cat1, int cat2, int mouse)
{
    int longest = 0, v;
    for (v = 0; v < 5 && cat1 != mouse && cat2 != mouse; v++) {
        int next = step(mouse, v);
        if (next >= 0 && next != cat1 && next != cat2 && length(cat1, cat2, next) > longest)
            longest = length(cat1, cat2, next);
    }
    return longest;
}

/* The same with the cats to move. */
static int length(int cat1, int cat2, int mouse)
{
    int *known = &lengths[cat1][cat2][mouse], moves = cat_moves(cat1, cat2, mouse), longest;
    if (*known) return *known;
    *known = ESCAPE;
    longest = longest_reply(step(cat1, moves / 5), step(cat2, moves % 5), mouse);
    return *known = longest == ESCAPE ? ESCAPE : longest + 1;
}

static void print_chases(void)
{
    /* The count must be a constant. */
    static int starts[CHASE_STARTS][3];
    int start, animal, m;
    printf("%d\n", CHASE_STARTS);
    for (start = -1; start <= CHASE_STARTS; start++)
        for (animal = -1; animal <= 3; animal++) printf("%d\n", start_of(start, animal));
    for (start = 0; start < CHASE_STARTS; start++) {
        int *cells = starts[start];
        for (animal = 0; animal < 3; animal++) cells[animal] = start_of(start, animal);
        for (m = 0; m < CHASE_CELLS; m++)
            if (m != cells[0] && m != cells[1] && (cells[2] == -1 || cells[2] == m))
                printf("%d %d\n", length(cells[0], cells[1], m), longest_reply(cells[0], cells[1], m));
    }
}

#else

/* Whether some cats catch the header's mouse within `most` moves, once the shorter chases are known. */
static int is_caught_within(int most, int cat1, int cat2, int mouse)
{
    int moves;
    for (moves = 0; moves < 25; moves++) {
        int a = step(cat1, moves / 5), b = step(cat2, moves % 5), rest;
        if (a < 0 || b < 0) continue;
        if (a == mouse || b == mouse) return 1;
        rest = lengths[a][b][step(mouse, mouse_move(a, b, mouse))];
        if (rest && rest < most) return 1;
    }
    return 0;
}

static void print_chases(void)
{
    int most, has_grown = 1, a, b, m;
    for (most = 1; has_grown; most++)
        for (has_grown = a = 0; a < CHASE_CELLS; a++)
            for (b = 0; b < CHASE_CELLS; b++)
                for (m = 0; m < CHASE_CELLS; m++)
                    if (m != a && m != b && !lengths[a][b][m] && is_caught_within(most, a, b, m)) {
                        lengths[a][b][m] = most;
                        has_grown = 1;
                    }
    for (a = 0; a < CHASE_CELLS; a++)
        for (b = 0; b < CHASE_CELLS; b++)
            for (m = 0; m < CHASE_CELLS; m++)
                if (m != a && m != b) printf("%d\n", lengths[a][b][m] ? lengths[a][b][m] : ESCAPE);
}

#endif

int main(void)
{
    int a, b, m;
    for (a = -1; a <= CHASE_ROWS; a++)
        for (b = -1; b <= CHASE_COLS; b++)
            printf("%d %d %d\n", cell_at(a, b), row_of(cell_at(a, b)), col_of(cell_at(a, b)));
    for (a = -1; a <= CHASE_CELLS; a++)
        for (b = -1; b <= CHASE_CELLS; b++)
            for (m = -1; m <= CHASE_CELLS; m++) {
#ifdef BOOK
                int answer = cat_moves(a, b, m);
#else
                int answer = mouse_move(a, b, m);
#endif
                printf("%d %d\n", step(a, b), answer < 0 ? answer : 0);
            }
    print_chases();
    return 0;
}
