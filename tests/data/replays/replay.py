"""Prints what chase.py answers to the file `calls`. tests/library/decoders.rs has the format."""

from chase import levels

MOVES = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]


def value(moves):
    return -1 if moves is None else 5 * MOVES.index(moves[0]) + MOVES.index(moves[1])


with open("calls") as calls:
    for line in calls:
        call, *numbers = [int(word) for word in line.split()]
        one, other, mouse = numbers[0:2], tuple(numbers[2:4]), numbers[4:6]
        if call == 0:
            level = levels[numbers[0]]
            cats = level.cats()
            print(level.rows, level.cols)
            for place in level.start or [None] * 3:
                print(*(place or (-1, -1)))
        elif call == 1:
            print(value(cats.moves(one, other, mouse)), int(cats.is_chasing))
        elif call == 2:
            print(value(level.go_home(one, other)))
        else:
            print(*(level.step(one, MOVES[numbers[2]]) or (-1, -1)))
