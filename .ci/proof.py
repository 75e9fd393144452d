"""Has z3 prove each step of docs/rule.md for every grid, and refute two false variants of the rule.

The rule is taken loosely: either cat may wait, and a cat with equal gaps may close either one.
"""

import sys
from typing import Any, NamedTuple

import z3

# A z3 expression, for which there are no type stubs.
Term = Any
ROWS, COLS = z3.Ints("rows cols")


class Place(NamedTuple):
    x: Term
    y: Term


class Variant(NamedTuple):
    waits: bool = True
    closes_larger_gap: bool = True


def place(name: str) -> Place:
    return Place(*z3.Ints(f"{name}.x {name}.y"))


def gaps(one: Place, other: Place) -> tuple[Term, Term]:
    return z3.Abs(one.x - other.x), z3.Abs(one.y - other.y)


def walk(one: Place, other: Place) -> Term:
    return z3.Sum(gaps(one, other))


def on_board(*places: Place) -> Term:
    return z3.And([z3.And(at.x >= 0, at.x < COLS, at.y >= 0, at.y < ROWS) for at in places])


def colours_differ(one: Place, other: Place) -> Term:
    return (one.x + one.y + other.x + other.y) % 2 == 1


def closes_in(cat: Place, after: Place, mouse: Place, variant: Variant) -> Term:
    across, down = gaps(cat, mouse)
    is_nearer = z3.And(walk(cat, after) == 1, walk(after, mouse) < walk(cat, mouse))
    takes_larger_gap = z3.If(after.y == cat.y, across >= down, down >= across)
    return z3.And(is_nearer, z3.Implies(variant.closes_larger_gap, takes_larger_gap))


def count(cat: Place, mouse: Place) -> Term:
    across, down = gaps(cat, mouse)
    width = z3.If(across + 1 >= down, z3.If(mouse.x > cat.x, COLS - 1 - cat.x, cat.x), COLS - 1)
    height = z3.If(down + 1 >= across, z3.If(mouse.y > cat.y, ROWS - 1 - cat.y, cat.y), ROWS - 1)
    return width + height - 1


def steps_of_proof(variant: Variant) -> dict[str, Term]:
    cat, moved, other, other_moved, mouse, replied = map(
        place, ["cat", "moved", "other", "other_moved", "mouse", "replied"]
    )
    # By symmetry, `other` is the cat that waits.
    waits = z3.And(variant.waits, z3.Not(colours_differ(cat, other)), walk(cat, mouse) > 1, walk(other, mouse) > 1)
    cats_turn = z3.And(
        on_board(cat, other, mouse),
        closes_in(cat, moved, mouse, variant),
        z3.If(waits, walk(other, other_moved) == 0, closes_in(other, other_moved, mouse, variant)),
    )
    captures = z3.Or(walk(moved, mouse) == 0, walk(other_moved, mouse) == 0)
    whole_turn = z3.And(
        on_board(cat, mouse, replied), walk(mouse, replied) <= 1, closes_in(cat, moved, replied, variant)
    )
    is_far = z3.And(on_board(cat, mouse), walk(cat, mouse) > 1)
    return {
        "the cats stay on the board": z3.Implies(cats_turn, on_board(moved, other_moved)),
        "1. they end on different colours": z3.Implies(cats_turn, z3.Or(captures, colours_differ(moved, other_moved))),
        "1. so one is far": z3.Implies(
            colours_differ(cat, other), z3.Not(z3.And(walk(cat, mouse) == 1, walk(other, mouse) == 1))
        ),
        "2. a near cat stays near": z3.Implies(z3.And(whole_turn, walk(cat, mouse) == 1), walk(moved, replied) <= 1),
        "3. a far cat's count is in range": z3.Implies(
            is_far, z3.And(count(cat, mouse) >= 1, count(cat, mouse) <= ROWS + COLS - 3)
        ),
        "4. it falls while the cat is far": z3.Implies(
            z3.And(whole_turn, is_far, walk(moved, replied) > 1), count(moved, replied) < count(cat, mouse)
        ),
    }


def failures(variant: Variant) -> list[str]:
    """The steps that have a counterexample. One that z3 cannot decide is an error."""
    failed = []
    for name, claim in steps_of_proof(variant).items():
        solver = z3.Solver()
        solver.add(z3.Not(claim))
        verdict = solver.check()
        if verdict == z3.unknown:
            sys.exit(f"z3 cannot decide that {name}")
        if verdict == z3.sat:
            failed.append(name)
    return failed


def main() -> int:
    expected = {
        Variant(): [],
        Variant(waits=False): ["1. they end on different colours"],
        Variant(closes_larger_gap=False): ["4. it falls while the cat is far"],
    }
    found = {variant: failures(variant) for variant in expected}
    for variant, failed in found.items():
        print(f"{variant}: {'refuted at ' + ', '.join(failed) if failed else 'proved'}")
    return int(found != expected)


if __name__ == "__main__":
    sys.exit(main())
