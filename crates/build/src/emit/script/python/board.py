from binascii import a2b_base64
from struct import unpack_from

# MicroPython has no typing module, and never looks at an annotation.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Pair = tuple[int, int]
    Given = Iterable[float] | None

# A move's number is its index here.
_MOVES = ((0, 0), (-1, 0), (1, 0), (0, -1), (0, 1))
_NO_CELL = 0xFFFF


class _Board:
    """A table file's open cells, which are numbered in reading order."""

    def __init__(self, file: bytes) -> None:
        self.file = file
        self.rows, self.cols, self.count = self.shorts(8, 3)
        self.data_start = 18 + 12 * self.count
        self.by_row: dict[float, dict[float, int]] = {}
        for cell in range(self.count):
            row, col = self.place(cell)
            self.by_row.setdefault(row, {})[col] = cell

    # These two read the file each time, since an object for each cell would fill a small heap.
    def place(self, cell: int) -> "Pair":
        row, col = unpack_from("<2H", self.file, 18 + 12 * cell)
        return row, col

    def exits(self, cell: int) -> "tuple[int, ...]":
        """Where each move leads."""
        return (cell,) + unpack_from("<4H", self.file, 22 + 12 * cell)

    def shorts(self, at: int, count: int) -> "tuple[int, ...]":
        return unpack_from(f"<{count}H", self.file, at) if count else ()

    def cell(self, place: "Given") -> "int | None":
        try:
            row, col = () if place is None else place
            return self.by_row[row][col]
        except (KeyError, TypeError, ValueError):
            return None

    def position(self, cat1: "Given", cat2: "Given", mouse: "Given") -> "tuple[int, int, int] | None":
        one = self.cell(cat1)
        other = self.cell(cat2)
        prey = self.cell(mouse)
        if one is None or other is None or prey is None or prey == one or prey == other:
            return None
        return one, other, prey


class _Level:
    def __init__(self, table: bytes) -> None:
        self._board = _Board(a2b_base64(table))
        self.rows = self._board.rows
        self.cols = self._board.cols

    def step(self, place: "Given", move: "Given") -> "Pair | None":
        """Where a move leads, or None at a wall or from one."""
        cell = self._board.cell(place)
        try:
            number = _MOVES.index(() if move is None else tuple(move))
        except (TypeError, ValueError):
            return None
        target = _NO_CELL if cell is None else self._board.exits(cell)[number]
        return None if target == _NO_CELL else self._board.place(target)
