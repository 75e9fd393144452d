from board import _MOVES, Given, Pair, _Board, _Level

# A cat's orders are a move, or from 5 on a signpost: one of two moves that its cell's entry holds.
_FIRST_SIGNPOST = 5


def _obey(orders: int, entry: int) -> "Pair":
    if orders < _FIRST_SIGNPOST:
        return _MOVES[orders]
    return _MOVES[1 + (entry >> 2 * (orders - _FIRST_SIGNPOST) & 3)]


class _PackedCats:
    def __init__(self, board: _Board) -> None:
        self._board = board
        self.is_chasing = False

    def moves(self, cat1: "Given", cat2: "Given", mouse: "Given") -> "tuple[Pair, Pair] | None":
        """Both moves, or None if the mouse is caught or a place is not on the board."""
        position = self._board.position(cat1, cat2, mouse)
        self.is_chasing = position is not None
        return None if position is None else self._look_up(*position)

    def _look_up(self, cat1: int, cat2: int, mouse: int) -> "tuple[Pair, Pair]":
        # The mouse's block has an entry for each cell: where its runs start, and two signposts.
        block = self._long(6 * mouse + 2)
        index, width = divmod(block, 32)
        entry1 = self._entry(index, width, cat1)
        entry2 = self._entry(index, width, cat2)
        runs = index + (self._board.count * width + 7) // 8
        # The cat with the earlier runs leads: they have the orders for wherever the other is.
        if entry1 >> 4 <= entry2 >> 4:
            orders1, orders2 = self._orders(runs + 2 * (entry1 >> 4), cat2)
        else:
            orders2, orders1 = self._orders(runs + 2 * (entry2 >> 4), cat1)
        return _obey(orders1, entry1), _obey(orders2, entry2)

    def _entry(self, index: int, width: int, cat: int) -> int:
        at, shift = divmod(cat * width, 8)
        return self._long(index + at) >> shift & (1 << width) - 1

    def _orders(self, runs: int, other: int) -> "Pair":
        """Searches a list of runs, each for a range of the other cat's cells, for both cats' orders."""
        rank = self._short(6 * other)
        low = 0
        high = self._short(runs) >> 6
        while low < high:
            middle = (low + high + 1) // 2
            if self._short(runs + 2 * middle) >> 6 <= rank:
                low = middle
            else:
                high = middle - 1
        return divmod(self._short(runs + 2 * low) % 64, 8)

    def _short(self, at: int) -> int:
        at += self._board.data_start
        return self._board.file[at] | self._board.file[at + 1] << 8

    def _long(self, at: int) -> int:
        return self._short(at) | self._short(at + 2) << 16


class _Packed(_Level):
    start = None

    def cats(self) -> _PackedCats:
        """A new pair of cats."""
        return _PackedCats(self._board)
