
/* A trail is a small game that never leaves the book: two cats, and a shadow that follows the
 * mouse's path at their speed. These are its fields. */
enum {
    $NAME_TRAIL_LEVEL, /* Counted from 1, so that a trail of zeros is lost. */
    $NAME_TRAIL_CAT1,
    $NAME_TRAIL_CAT2,
    $NAME_TRAIL_SHADOW,
    $NAME_TRAIL_MOUSE,
    $NAME_TRAIL_PATH, /* Each step is a move less one, in two bits. The newest is the lowest. */
    $NAME_TRAIL_BEHIND,
    $NAME_TRAIL_POUNCES,
    $NAME_TRAIL_IS_CHASING
};

/* Adds a step to the path, where one straight back cancels the one before. 0 if there is no room. */
static int $name_trail_push(unsigned short *laid, int step)
{
    if (step < 0) return 1;
    if (laid[$NAME_TRAIL_BEHIND] > 0 && (int)(laid[$NAME_TRAIL_PATH] & 3) == (step ^ 1)) {
        laid[$NAME_TRAIL_PATH] >>= 2;
        laid[$NAME_TRAIL_BEHIND]--;
        return 1;
    }
    laid[$NAME_TRAIL_PATH] = (unsigned short)(4u * laid[$NAME_TRAIL_PATH] + (unsigned)step);
    return laid[$NAME_TRAIL_BEHIND]++ < $MOST_BEHIND;
}

/* Notes the mouse's two moves since the last call, either of which may be a stay. 0 if none fit. */
static int $name_trail_see(unsigned short *laid, int mouse)
{
    int first, back, last = (int)laid[$NAME_TRAIL_MOUSE];
    laid[$NAME_TRAIL_MOUSE] = (unsigned short)mouse;
    for (first = 0; first < 5; first++) {
        if (!$name_can_step(last, first)) continue;
        back = $name_move_onto(mouse, $name_place_beside($name_place_of(last), first));
        if (back >= 0)
            return $name_trail_push(laid, first - 1) && $name_trail_push(laid, (back - 1) ^ 1);
    }
    return 0;
}

/* The moves of the trail's next turn, or -1 once a pounce is over. */
static int $name_trail_turn(unsigned short *laid, int cat1, int cat2, $place mouse)
{
    int shadow = (int)laid[$NAME_TRAIL_SHADOW], behind = (int)laid[$NAME_TRAIL_BEHIND];
    if (laid[$NAME_TRAIL_POUNCES] > 0 || shadow == cat1 || shadow == cat2) {
        laid[$NAME_TRAIL_BEHIND] = 0;
        return laid[$NAME_TRAIL_POUNCES]++ < $POUNCE_TURNS ? $name_first_guesses(cat1, cat2, mouse) : -1;
    }
    if (behind > 0) {
        int next = $name_step(shadow, 1 + (int)(laid[$NAME_TRAIL_PATH] >> 2 * (behind - 1) & 3));
        if (next != cat1 && next != cat2) {
            laid[$NAME_TRAIL_SHADOW] = (unsigned short)(shadow = next);
            laid[$NAME_TRAIL_BEHIND]--;
        }
    }
    return $name_book_moves(cat1, cat2, shadow);
}

int $name_hunt($name_trail *trail, int cat1, int cat2, int mouse)
{
    unsigned short *laid;
    $place place;
    int v1 = -1, v2 = -1, capture1, capture2;
    if (!trail) return -1;
    laid = trail->laid;
    laid[$NAME_TRAIL_IS_CHASING] = 0;
    if (!$name_is_position(cat1, cat2, mouse)) return -1;
    if (cat1 == $name_start(0, 0) && cat2 == $name_start(0, 1)) {
        laid[$NAME_TRAIL_LEVEL] = (unsigned short)($level + 1);
        laid[$NAME_TRAIL_CAT1] = (unsigned short)cat1;
        laid[$NAME_TRAIL_CAT2] = (unsigned short)cat2;
        laid[$NAME_TRAIL_SHADOW] = laid[$NAME_TRAIL_MOUSE] = (unsigned short)mouse;
        laid[$NAME_TRAIL_BEHIND] = laid[$NAME_TRAIL_POUNCES] = 0;
    }

    place = $name_place_of(mouse);
    if ((int)laid[$NAME_TRAIL_LEVEL] == $level + 1 && $name_trail_see(laid, mouse)) {
        if ((int)laid[$NAME_TRAIL_CAT1] != cat1 || (int)laid[$NAME_TRAIL_CAT2] != cat2) {
            v1 = (int)laid[$NAME_TRAIL_CAT1];
            v1 = $name_move_onto(cat1, $name_place_of(v1));
            v2 = (int)laid[$NAME_TRAIL_CAT2];
            v2 = $name_move_onto(cat2, $name_place_of(v2));
        } else if ((v2 = $name_trail_turn(laid, cat1, cat2, place)) >= 0) {
            v1 = v2 / 5;
            v2 %= 5;
            laid[$NAME_TRAIL_CAT1] = (unsigned short)$name_step(cat1, v1);
            laid[$NAME_TRAIL_CAT2] = (unsigned short)$name_step(cat2, v2);
        }
    }

    capture1 = $name_move_onto(cat1, place);
    capture2 = $name_move_onto(cat2, place);
    if (v1 >= 0 && v2 >= 0) {
        laid[$NAME_TRAIL_IS_CHASING] = 1;
        return 5 * (capture1 > 0 ? capture1 : v1) + (capture2 > 0 ? capture2 : v2);
    }
    laid[$NAME_TRAIL_LEVEL] = 0;
    /* If the other cat went home, the two could run in file for ever. */
    if (capture1 > 0 || capture2 > 0) return $name_first_guesses(cat1, cat2, place);
    return $name_go_home(cat1, cat2);
}

int $name_is_chasing(const $name_trail *trail)
{
    return trail != 0 && trail->laid[$NAME_TRAIL_IS_CHASING];
}
