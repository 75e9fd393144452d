"""Compiles solution.py, runs it whole, or serves its class, each case in a fork.

class.rs describes the protocol.
"""

import os
import sys
import traceback
from types import CodeType, ModuleType
from typing import BinaryIO, NoReturn


def compile_solution() -> CodeType:
    with open("solution.py", "rb") as file:
        # Only comments are likely to be in another encoding, and they may be lost.
        code: CodeType = compile(file.read().decode("utf-8", "replace"), "solution.py", "exec")
    return code


def load(name: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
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
    solution = getattr(load("solution"), class_name, None)
    if solution is None:
        sys.exit(f"the file has no class {class_name}")
    status, peak = 0, 0
    while True:
        replies.write(b"\nend %d %d\n" % (status, peak))
        replies.flush()
        request = requests.readline()
        if not request:
            return
        child = os.fork()
        if child == 0:
            run_case(solution, method, request, replies)
        _, status, usage = os.wait4(child, 0)
        peak = usage.ru_maxrss


def main() -> None:
    if sys.argv[1] == "serve":
        serve(sys.argv[2], sys.argv[3])
    elif sys.argv[1] == "run":
        load("__main__")
    else:
        try:
            compile_solution()
        except (SyntaxError, ValueError) as error:
            sys.exit("".join(traceback.format_exception_only(type(error), error)) + "(compiled as Python 3)")
        print(sys.executable)


if __name__ == "__main__":
    main()
