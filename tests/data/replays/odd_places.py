"""Places as sprites give them, on an open grid of 3 by 4."""

from chase import levels

level = levels[0]
NAN = float("nan")
INFINITY = float("inf")
assert repr(level.step([1.0, 2.0], [0.0, 1.0])) == "(1, 3)"
assert level.step((-0.0, 0), (0, 0)) == (0, 0)
assert level.cats().moves([0.0, 0.0], [2.0, 0.0], [1.0, 3.0]) == level.cats().moves((0, 0), (2, 0), (1, 3))
for odd in (0.5, -1, 4, 65536, 2**64, INFINITY, -INFINITY, NAN, "1", None, [1]):
    for place in ((odd, 1), (1, odd), (1,), (1, 1, 1), odd):
        assert level.step(place, (0, 0)) is None, place
        assert level.cats().moves(place, (0, 0), (2, 2)) is None, place
        assert level.cats().moves((0, 0), (0, 0), place) is None, place
        assert level.start is None or level.go_home((0, 0), place) is None, place
for move in ((1, 1), (0, 2), (0.5, 0), (NAN, 0), (0,), (0, 0, 0), 1, None):
    assert level.step((1, 1), move) is None, move
print(1)
