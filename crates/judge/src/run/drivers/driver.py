"""Compiles solution.py, or serves its class, each case in a fork.

class.rs describes the protocol.
"""

import importlib.util
import marshal
import os
import sys
import threading
import traceback
from types import CodeType, ModuleType
from typing import BinaryIO, NoReturn

REAL_GET_LIMIT, REAL_SET_LIMIT = sys.getrecursionlimit, sys.setrecursionlimit
# Under the solution's top level and under its method, beyond the one frame that any caller has.
FRAMES_WHEN_LOADING, FRAMES_WHEN_CALLING = 5, 3
HAS_LOCALS = 2


def compile_solution() -> CodeType:
    with open("solution.py", "rb") as file:
        # Only comments are likely to be in another encoding, and they may be lost.
        code: CodeType = compile(file.read().decode("utf-8", "replace"), "solution.py", "exec")
    return code


def examine(class_name: str) -> None:
    """Python runs the compiled file itself, so no frame of ours is under a whole program."""
    try:
        code = compile_solution()
    except (SyntaxError, ValueError, OverflowError, RecursionError, MemoryError) as error:
        message = "".join(traceback.format_exception_only(type(error), error))
        print(message + "(compiled as Python 3)", file=sys.stderr)
        print("rejected")
        return
    with open("solution.pyc", "wb") as file:
        file.write(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    # A function has locals of its own, and the body of a class does not.
    blocks = (block for block in code.co_consts if isinstance(block, CodeType))
    functions = [block.co_name for block in blocks if block.co_flags & HAS_LOCALS]
    is_class = class_name in code.co_names and class_name not in functions
    # The hooks that tell of a thread's death came with 3.8.
    if is_class and not hasattr(threading, "excepthook"):
        sys.exit(f"it is Python {sys.version.split()[0]}, and judging a class needs 3.8 or later")
    print("class" if is_class else "program")
    print(sys.executable)


def tell(error: object, fact: bytes, replies: BinaryIO) -> None:
    replies.write(fact + (b"out-of-memory\n" if isinstance(error, MemoryError) else b""))
    replies.flush()


def report(error: object, fact: bytes, replies: BinaryIO) -> None:
    traceback.print_exc()
    tell(error, fact, replies)


def report_unraisable(lost: "sys.UnraisableHookArgs", replies: BinaryIO) -> None:
    sys.__unraisablehook__(lost)
    if "in thread started by" in (lost.err_msg or ""):
        tell(lost.exc_value, b"lost-thread\n", replies)


def hide_frames(count: int) -> None:
    """Raises the recursion limit by as many frames as the driver has, also if the solution sets it."""
    limit = sys.getrecursionlimit()
    setattr(sys, "getrecursionlimit", lambda: REAL_GET_LIMIT() - count)
    setattr(sys, "setrecursionlimit", lambda limit: REAL_SET_LIMIT(min(limit + count, 2**31 - 1)))
    sys.setrecursionlimit(limit)


def load() -> ModuleType:
    module = sys.modules["solution"] = ModuleType("solution")
    module.__file__ = "solution.py"
    sys.argv = ["solution.py"]
    exec(compile_solution(), module.__dict__)
    return module


def encode(result: object, wants_rows: bool) -> bytes:
    rows = result if wants_rows else [result]
    if not isinstance(rows, (list, tuple)) or not all(isinstance(row, str) for row in rows):
        wanted = "a list or tuple of strings" if wants_rows else "a string"
        return f"invalid the method returned a {type(result).__name__} that is not {wanted}\n".encode()
    escaped = (row.replace("\\", "\\\\").replace("\n", "\\n") for row in rows)
    return ("".join(f"row {row}\n" for row in escaped) + "returned\n").encode("utf-8", "replace")


def run_case(solution: type, method: str, request: bytes, replies: BinaryIO) -> NoReturn:
    status = 1
    try:
        os.setpgid(0, 0)
        pid = os.getpid()
        replies.write(b"group %d\n" % pid)
        replies.flush()
        result = getattr(solution(), method)(*map(int, request.split()))
        # A fork of the solution's own may return too, and must not answer a second time.
        if os.getpid() == pid:
            replies.write(encode(result, method == "construct"))
            replies.flush()
        status = 0
    except BaseException as error:
        report(error, b"", replies)
    finally:
        try:
            sys.stderr.flush()
        finally:
            os._exit(status)


def serve(class_name: str, method: str) -> None:
    requests = open(os.environ["GRIDBAKE_REQUESTS"], "rb")
    replies = open(os.environ["GRIDBAKE_REPLIES"], "wb")
    threading.excepthook = lambda lost: (
        None if lost.exc_type is SystemExit else report(lost.exc_value, b"lost-thread\n", replies)
    )
    # The threads of `_thread` have no hook of their own.
    sys.unraisablehook = lambda lost: report_unraisable(lost, replies)
    hide_frames(FRAMES_WHEN_LOADING)
    try:
        solution = getattr(load(), class_name)
    except Exception as error:
        report(error, b"", replies)
        sys.exit(1)
    hide_frames(FRAMES_WHEN_CALLING)
    status, peak, micros = 0, 0, 0
    while True:
        replies.write(b"\nend %d %d %d\n" % (status, peak, micros))
        replies.flush()
        request = requests.readline()
        if not request:
            return
        child = os.fork()
        if child == 0:
            run_case(solution, method, request, replies)
        _, status, usage = os.wait4(child, 0)
        peak, micros = usage.ru_maxrss, int(1e6 * (usage.ru_utime + usage.ru_stime))


def main() -> None:
    if sys.argv[1] == "serve":
        serve(sys.argv[2], sys.argv[3])
    else:
        examine(sys.argv[2])


if __name__ == "__main__":
    main()
