"""Runs a student's program in an interpreter that stays, as `python main.py < in > out 2> errors` would in a new one."""

import builtins
import contextlib
import os
import sys
import traceback
import types

NAME = "main.py"
STREAMS = (("/tmp/in", "r"), ("/tmp/out", "w"), ("/tmp/errors", "w"))
BUILTINS = dict(vars(builtins))
RECURSION_LIMIT = sys.getrecursionlimit()


def build() -> types.CodeType:
    with open(NAME, encoding="utf-8") as source:
        return compile(source.read(), NAME, "exec")


def check() -> str | None:
    """What is wrong with the source, if anything."""
    try:
        build()
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return None


def reset() -> None:
    """Undoes what a run may have changed, and opens the standard streams on their files."""
    vars(builtins).update(BUILTINS)
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.argv = [NAME]
    for number, (path, mode) in enumerate(STREAMS):
        opened = os.open(path, os.O_RDONLY if mode == "r" else os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    sys.stdin, sys.stdout, sys.stderr = (
        open(number, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
        for number, (_, mode) in enumerate(STREAMS)
    )


def run() -> int:
    """The exit status."""
    reset()
    code, module, status = build(), types.ModuleType("__main__"), 0
    streams = [sys.stdout, sys.stderr]
    sys.modules["__main__"] = module
    try:
        exec(code, vars(module))  # noqa: S102
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException as error:  # noqa: BLE001
        status = 1
        if isinstance(error, MemoryError) and error.__traceback__:
            traceback.clear_frames(error.__traceback__)
            vars(module).clear()
        with contextlib.suppress(OSError, ValueError):
            traceback.print_exception(
                error.with_traceback(error.__traceback__ and error.__traceback__.tb_next)
            )
    for stream in (sys.stdout, sys.stderr, *streams):
        with contextlib.suppress(OSError, ValueError, AttributeError):
            stream.flush()
    # This closes its files, which must not outlive the run.
    vars(module).clear()
    return status
