"""Measures the Cortex-M0 programs of examples/firmware/budgets, and fails past a budget.

Usage: budgets.py FOLDER_OF_PROGRAMS BYTES_OF_THE_PACKED_TABLE
"""

import re
import subprocess
import sys
from pathlib import Path
from typing import Iterator

KIB = 1024
REGISTERS = re.compile(r"R13=(\w+) R14=(\w+) R15=(\w+)")


def output_of(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout


def flash_and_ram(program: Path) -> tuple[int, int]:
    text, data, bss = map(int, output_of("size", program).splitlines()[1].split()[:3])
    return text + data, data + bss


def symbol(program: Path, name: str) -> int | None:
    lines = (line.split() for line in output_of("nm", program).splitlines())
    return next((int(fields[0], 16) & ~1 for fields in lines if name in fields[-1]), None)


def trace(program: Path) -> Iterator[tuple[int, ...]]:
    """The stack pointer, return address and program counter before each instruction."""
    is_new = "one-insn-per-tb" in output_of("qemu-system-arm", "-help")
    stepping = ["-accel", "tcg,one-insn-per-tb=on"] if is_new else ["-singlestep"]
    command = ["qemu-system-arm", "-M", "microbit", "-display", "none", "-semihosting", *stepping]
    command += ["-d", "cpu,nochain", "-D", "/dev/stdout", "-kernel", str(program)]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as qemu:
        assert qemu.stdout
        for line in qemu.stdout:
            if found := REGISTERS.search(line):
                yield tuple(int(number, 16) for number in found.groups())
    assert qemu.returncode == 0, f"{program.name} failed"


def costliest_move(program: Path) -> tuple[int, int]:
    """The most instructions and the most stack that one call of `one_move` takes."""
    entry = symbol(program, "one_move")
    counts: list[int] = []
    stack, stack_at_call, returns_to = 0, 0, None
    for stack_pointer, link, counter in trace(program):
        if counter == entry:
            counts.append(0)
            stack_at_call, returns_to = stack_pointer, link & ~1
        elif counter == returns_to:
            returns_to = None
        if returns_to is not None:
            counts[-1] += 1
            stack = max(stack, stack_at_call - stack_pointer)
    assert len(counts) >= 500, f"only {len(counts)} moves were traced"
    print(f"{program.name}: {len(counts)} moves, {sum(counts) // len(counts)} instructions on average")
    return max(counts), stack


def main() -> int:
    folder, packed_table = Path(sys.argv[1]), int(sys.argv[2])
    empty_flash, empty_ram = flash_and_ram(folder / "empty")

    def flash(name: str) -> int:
        return flash_and_ram(folder / name)[0] - empty_flash

    figures = [
        ("baked::<5, 4>(), flash", flash("baked"), 8 * KIB),
        ("lookup, flash", flash("lookup"), 160 * KIB),
        ("the rule, flash", flash("rule"), 512),
        ("gamstick, flash", flash("gamstick"), KIB),
        ("the packed decoder, flash", flash("packed") - packed_table, 3 * KIB // 2),
    ]
    for kind, most_instructions in [("plain", 50), ("packed", 500), ("book", 900), ("hunt", 1400)]:
        program = folder / f"{kind}_moves"
        instructions, stack = costliest_move(program)
        figures += [
            (f"a {kind} move, instructions", instructions, most_instructions),
            (f"a {kind} move, stack", stack, 256),
            (f"a {kind} move, static RAM", flash_and_ram(program)[1] - empty_ram, 0),
        ]
    for name, measured, budget in figures:
        print(f"{name:<30}{measured:>8} of {budget:>6}  {'ok' if measured <= budget else 'OVER'}")

    has_decoder = [symbol(folder / name, "find_run") is not None for name in ["packed", "baked", "lookup"]]
    assert has_decoder == [True, False, False], "only a program with a packed table may link the decoder"
    return int(any(measured > budget for _, measured, budget in figures))


if __name__ == "__main__":
    sys.exit(main())
