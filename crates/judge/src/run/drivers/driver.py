"""Compiles solution.py, or serves its class, each case in a fork.

class.rs describes the protocol.
"""

import importlib.util
import marshal
import os
import sys
import traceback
from types import CodeType, ModuleType
from typing import BinaryIO, NoReturn

REAL_GET_LIMIT, REAL_SET_LIMIT = sys.getrecursionlimit, sys.setrecursionlimit
# Under the solution's top level and under its method, beyond the one frame that any caller has.
FRAMES_WHEN_LOADING, FRAMES_WHEN_CALLING = 5, 3


def compile_solution() -> CodeType:
    with open("solution.py", "rb") as file:
        # Only comments are likely to be in another encoding, and they may be lost.
        code: CodeType = compile(file.read().decode("utf-8", "replace"), "solution.py", "exec")
    return code


def save_compiled() -> None:
    """Python runs this file itself, so no frame of ours is under a whole program."""
    with open("solution.pyc", "wb") as file:
        file.write(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(compile_solution()))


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
    except BaseException:
        traceback.print_exc()
    finally:
        try:
            sys.stderr.flush()
        finally:
            os._exit(status)


def serve(class_name: str, method: str) -> None:
    requests = open(os.environ["GRIDBAKE_REQUESTS"], "rb")
    replies = open(os.environ["GRIDBAKE_REPLIES"], "wb")
    hide_frames(FRAMES_WHEN_LOADING)
    solution = getattr(load(), class_name, None)
    hide_frames(FRAMES_WHEN_CALLING)
    if solution is None:
        sys.exit(f"the file has no class {class_name}")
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
        try:
            save_compiled()
        except (SyntaxError, ValueError) as error:
            sys.exit("".join(traceback.format_exception_only(type(error), error)) + "(compiled as Python 3)")
        print(sys.executable)


if __name__ == "__main__":
    main()
