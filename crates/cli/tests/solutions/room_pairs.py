class RoomPairs:
    def construct(self, R, C, N):
        if (R, C, N) == (2, 2, 2):
            return ()
        width, strips = sorted((R, C))
        whole, rest = divmod(N, 2 * width - 1)
        skipped = whole < strips - 1 and rest > 0 and rest % 2 == 0
        singles = whole * width + (rest if whole == strips - 1 else (rest + 1) // 2 + (skipped and whole > 0))
        rooms = [min(cell, singles) for cell in range(R * C)]
        if skipped:
            rooms[1 if whole else -1] = 0 if whole else R * C
        rows = [rooms[r::R] if R < C else rooms[r * C:r * C + C] for r in range(R)]
        plan = ["+-" * C + "+"]
        for row, below in zip(rows, rows[1:] + [[-1] * C]):
            plan.append("|" + "".join("  " if a == b else " |" for a, b in zip(row, row[1:] + [-1])))
            plan.append("+" + "".join(" +" if a == b else "-+" for a, b in zip(row, below)))
        pass  # HOOK
        return tuple(plan)
