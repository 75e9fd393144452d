"""Times the modules hunt.py and packed.py. Each time is the best of a few runs."""

import importlib
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

Place = tuple[int, int]
Position = tuple[Place, Place, Place]

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
CALLS = 3000
RUNS = 7


def record(level: Any, around: dict[Place, list[Place]]) -> list[Position]:
    """The calls of seeded games from home, against a mouse that wanders."""
    chance = random.Random(1)
    cats = level.cats()
    calls: list[Position] = []
    while len(calls) < CALLS:
        cat1, cat2, _ = level.start
        mouse = chance.choice(list(around))
        while moves := cats.moves(cat1, cat2, mouse):
            calls.append((cat1, cat2, mouse))
            cat1, cat2 = level.step(cat1, moves[0]), level.step(cat2, moves[1])
            if mouse not in (cat1, cat2):
                mouse = chance.choice(around[mouse])
    return calls[:CALLS]


def shortest_steps(around: dict[Place, list[Place]], cat1: Place, cat2: Place, mouse: Place) -> tuple[Place, Place]:
    """What a game would do instead: one breadth-first search, which stops at the second cat."""
    toward = {mouse: mouse}
    queue = [mouse]
    for place in queue:
        if cat1 in toward and cat2 in toward:
            break
        for other in around[place]:
            if other not in toward:
                toward[other] = place
                queue.append(other)
    return toward[cat1], toward[cat2]


def ask_all(ask: Callable[[Place, Place, Place], object], calls: list[Position]) -> None:
    for call in calls:
        ask(*call)


def import_anew(name: str) -> None:
    sys.modules.pop(name, None)
    importlib.import_module(name)


def seconds(work: Callable[[], None]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def report(name: str, ours: Callable[[], None], baseline: Callable[[], None], unit: str, scale: float) -> None:
    runs = [(seconds(ours), seconds(baseline)) for _ in range(RUNS)]
    one, other = (scale * min(times) for times in zip(*runs))
    print(f"{'CPython: ' + name:<52}{one:>9.1f} {unit}{other:>9.1f} {unit}   {other / one:.2f}x as fast")


def main() -> None:
    levels = {kind: importlib.import_module(kind).levels[0] for kind in ("hunt", "packed")}
    level = levels["hunt"]
    places = [(row, col) for row in range(level.rows) for col in range(level.cols) if level.step((row, col), (0, 0))]
    around = {place: [other for step in STEPS if (other := level.step(place, step))] for place in places}
    calls = record(level, around)
    search = partial(ask_all, partial(shortest_steps, around), calls)
    for kind, level in levels.items():
        report(f"a move of {kind}.py, or a search", partial(ask_all, level.cats().moves, calls), search, "µs", 1e6 / CALLS)

    table = Path("packed.py").read_text().split('b"""')[1].split('"""')[0]
    Path("bare.py").write_text(f'import binascii\ntable = binascii.a2b_base64(b"""{table}""")')
    importlib.invalidate_caches()
    report("importing packed.py, or only its bytes", partial(import_anew, "packed"), partial(import_anew, "bare"), "ms", 1e3)


main()
