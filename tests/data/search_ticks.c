/* Plays the ticks of a search in the guide's loop. Each line of the file SCRIPT has how many ticks
 * came before it in its game, and then the player's cell and the cell ahead of it. */
#include <stdio.h>

#define CHASE_IMPLEMENTATION
#include "chase.h"
#include "cats.h"

static cat_pair line_of_play[1000];

int main(void)
{
    FILE *script = fopen(SCRIPT, "r");
    int depth, cell, ahead;
    line_of_play[0] = cats_at_home(4);
    while (fscanf(script, "%d %d %d", &depth, &cell, &ahead) == 3) {
        cat_pair cats = line_of_play[depth];
        int is_caught = cats_tick(&cats, cell, ahead);
        printf("%d %d %d\n", is_caught, cats.cell[0], cats.cell[1]);
        line_of_play[depth + 1] = cats;
    }
    return 0;
}
