from board import _MOVES, _NO_CELL, Given, Pair, _Board, _Level

_STAY, _UP, _DOWN, _LEFT, _RIGHT = range(5)
_BACK = (_STAY, _DOWN, _UP, _RIGHT, _LEFT)
# A position's byte is the XOR of so many, which lie within a window of the table.
_PROBES = 7
_WINDOW = 128
_MOST_BEHIND = 8
_POUNCE_TURNS = 6


def _key(cat1: int, cat2: int, mouse: int) -> int:
    return (cat1 << 20 | cat2 << 10 if cat1 < cat2 else cat2 << 20 | cat1 << 10) | mouse


def _mixed(bits: int) -> int:
    return (bits ^ bits >> 16) * 0x9E3779B1 & 0xFFFFFFFF


class _Book:
    """The cats' ways home, and their best moves in any game that begins there."""

    def __init__(self, board: _Board) -> None:
        self.board = board
        at = board.data_start + (board.count + 1) // 2 + 2
        self.start = board.shorts(at, 3)
        # On a level that is its own mirror image, a cell's image is its row's sum less the cell.
        self.row_sums = board.shorts(at + 6, board.rows if board.file[-1] else 0)
        self.moves_start = at + 6 + 2 * len(self.row_sums)

    def way_home(self, cat: int, cell: int) -> int:
        ways = self.board.file[self.board.data_start + cell // 2]
        move = 1 + (ways >> (cell % 2 * 4 + cat * 2) & 3)
        is_stopped = cell == self.start[cat] or self.board.exits(cell)[move] == _NO_CELL
        return _STAY if is_stopped else move

    def best_moves(self, cat1: int, cat2: int, mouse: int) -> "Pair":
        """The table corrects each cat's first guess, which is never wrong next to the mouse."""
        if mouse in self.board.exits(cat1) or mouse in self.board.exits(cat2):
            return self.first_guess(cat1, mouse), self.first_guess(cat2, mouse)
        key = _key(cat1, cat2, mouse)
        is_swapped = cat1 > cat2
        is_flipped = False
        if self.row_sums:
            image1 = self.image(cat1)
            image2 = self.image(cat2)
            image_key = _key(image1, image2, self.image(mouse))
            is_flipped = image_key < key
            if is_flipped:
                key = image_key
                is_swapped = image1 > image2
        byte = self.byte_of(key)
        # Bit 0 says that a guess is wrong. If the low cat's is right, that is the high cat's.
        low = byte >> 1 if byte & 1 else 0
        high = low >> 3 | byte & ~low & 1
        move1 = self.ranked_move(cat1, mouse, high if is_swapped else low, is_flipped)
        return move1, self.ranked_move(cat2, mouse, low if is_swapped else high, is_flipped)

    def first_guess(self, cat: int, mouse: int) -> int:
        exits = self.board.exits(cat)
        return exits.index(mouse) if mouse in exits else self.ranked_move(cat, mouse, 0, False)

    def image(self, cell: int) -> int:
        return self.row_sums[self.board.place(cell)[0]] - cell

    def byte_of(self, key: int) -> int:
        file = self.board.file
        bits = _mixed(_mixed(key))
        window = self.moves_start + ((bits >> 16) * (len(file) - self.moves_start - _WINDOW) >> 16)
        rotation = bits & 7
        byte = 0
        for _ in range(_PROBES):
            bits = _mixed(bits)
            byte ^= file[window + (bits >> 24) % _WINDOW]
        return (byte << 8 | byte) >> rotation & 0xFF

    def ranked_move(self, cat: int, mouse: int, code: int, is_flipped: bool) -> int:
        """A cat ranks its steps from the straightest toward the mouse, and its code picks one."""
        row, col = self.board.place(cat)
        to_row, to_col = self.board.place(mouse)
        # In the mouse's column, right counts as toward it, or left in a mirror image.
        first = _RIGHT if to_col >= col + is_flipped else _LEFT
        second = _DOWN if to_row >= row else _UP
        if abs(to_row - row) > abs(to_col - col):
            first, second = second, first
        exits = self.board.exits(cat)
        rank = 1 + (code >> 1 & 3) if code & 1 else 0
        if rank == 3 and _NO_CELL in exits:
            rank = 1
        for move in first, second, _BACK[second], _BACK[first]:
            if exits[move] != _NO_CELL:
                if rank == 0:
                    return move
                rank -= 1
        return _STAY


class _Trail:
    """A game that never leaves the book. Its cats chase a shadow, which follows the mouse's path."""

    def __init__(self, book: _Book, cat1: int, cat2: int, mouse: int) -> None:
        self.book = book
        self.cat1 = cat1
        self.cat2 = cat2
        self.shadow = mouse
        self.mouse = mouse
        self.path: list[int] = []
        self.pounces = 0

    def follow(self, cat1: int, cat2: int, mouse: int) -> "Pair | None":
        """The moves that keep the real cats in this game, or None if they have lost it."""
        exits = self.book.board.exits
        if not self.see(mouse):
            return None
        if cat1 != self.cat1 or cat2 != self.cat2:
            if self.cat1 not in exits(cat1) or self.cat2 not in exits(cat2):
                return None
            return exits(cat1).index(self.cat1), exits(cat2).index(self.cat2)
        moves = self.next_turn()
        if moves:
            self.cat1 = exits(cat1)[moves[0]]
            self.cat2 = exits(cat2)[moves[1]]
        return moves

    def see(self, mouse: int) -> bool:
        """Notes the mouse's two moves since the last call, either of which may be a stay."""
        before = self.book.board.exits(self.mouse)
        after = self.book.board.exits(mouse)
        self.mouse = mouse
        for move, cell in enumerate(before):
            if cell != _NO_CELL and cell in after:
                return self.push(move) and self.push(_BACK[after.index(cell)])
        return False

    def push(self, move: int) -> bool:
        if self.path and self.path[-1] == _BACK[move]:
            self.path.pop()
        elif move != _STAY:
            self.path.append(move)
        return len(self.path) <= _MOST_BEHIND

    def next_turn(self) -> "Pair | None":
        book = self.book
        cats = self.cat1, self.cat2
        # Once they have caught only the shadow, they go for the mouse itself for a while.
        if self.pounces or self.shadow in cats:
            self.pounces += 1
            self.path = []
            if self.pounces > _POUNCE_TURNS:
                return None
            return book.first_guess(self.cat1, self.mouse), book.first_guess(self.cat2, self.mouse)
        exits = book.board.exits(self.shadow)
        if self.path and exits[self.path[0]] not in cats:
            self.shadow = exits[self.path.pop(0)]
        return book.best_moves(self.cat1, self.cat2, self.shadow)


class _HuntingCats:
    def __init__(self, book: _Book) -> None:
        self._book = book
        self._trail: _Trail | None = None
        self.is_chasing = False

    def moves(self, cat1: "Given", cat2: "Given", mouse: "Given") -> "tuple[Pair, Pair] | None":
        """Both moves, or None if the mouse is caught or a place is not on the board."""
        self.is_chasing = False
        position = self._book.board.position(cat1, cat2, mouse)
        if position is None:
            return None
        move1, move2 = self._choose(*position)
        return _MOVES[move1], _MOVES[move2]

    def _choose(self, cat1: int, cat2: int, mouse: int) -> "Pair":
        book = self._book
        if cat1 == book.start[0] and cat2 == book.start[1]:
            self._trail = _Trail(book, cat1, cat2, mouse)
        moves = self._trail.follow(cat1, cat2, mouse) if self._trail else None
        exits1 = book.board.exits(cat1)
        exits2 = book.board.exits(cat2)
        if moves:
            self.is_chasing = True
            move1 = exits1.index(mouse) if mouse in exits1 else moves[0]
            return move1, exits2.index(mouse) if mouse in exits2 else moves[1]
        self._trail = None
        # If the other cat went home, the two could run in file for ever.
        if mouse in exits1 or mouse in exits2:
            return book.first_guess(cat1, mouse), book.first_guess(cat2, mouse)
        return book.way_home(0, cat1), book.way_home(1, cat2)


class _Hunt(_Level):
    def __init__(self, table: bytes) -> None:
        super().__init__(table)
        self._book = _Book(self._board)
        place = self._board.place
        cat1, cat2, mouse = self._book.start
        self.start = place(cat1), place(cat2), None if mouse == _NO_CELL else place(mouse)

    def cats(self) -> _HuntingCats:
        """A new pair of cats, with an empty trail."""
        return _HuntingCats(self._book)

    def go_home(self, cat1: "Given", cat2: "Given") -> "tuple[Pair, Pair] | None":
        """A step on each cat's way home, or None if a place is not on the board."""
        one = self._board.cell(cat1)
        other = self._board.cell(cat2)
        if one is None or other is None:
            return None
        return _MOVES[self._book.way_home(0, one)], _MOVES[self._book.way_home(1, other)]
