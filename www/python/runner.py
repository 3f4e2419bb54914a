"""Runs program.py as a terminal would, and writes a report. The gate in gate.js is the sandbox; this is not."""

import builtins
import io
import json
import os
import random
import signal
import sys
import textwrap
import threading
import time
import types

# Loaded once here, since whatever a run loads is forgotten after it.
import collections, copy, dataclasses, enum, functools, itertools, math, string, typing
from opcode import opmap

from _tracer import FILE, Output, Trace, own_frames

KINDS = (
    (IndentationError, "indentation"),
    (SyntaxError, "syntax"),
    (RecursionError, "recursion"),
    (NameError, "name"),
    (TypeError, "type"),
    (ValueError, "value"),
    (LookupError, "index"),
    (EOFError, "input"),
    (ImportError, "module"),
    (MemoryError, "memory"),
    (PermissionError, "blocked"),
)
# A program that asks again and again for input that it does not get is in a loop.
MOST_UNANSWERED = 3

# A program may replace any of these.
BUILTINS = dict(vars(builtins))
real_print, real_open, set_depth, dumps, leave = print, open, sys.setrecursionlimit, json.dumps, os._exit

# These lead to JavaScript. The gate would end the run there, but an ImportError has a line.
for name in [*sys.modules, "js", "pyodide_js", "ctypes", "_ctypes"]:
    if name.partition(".")[0] in ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "ctypes", "_ctypes"):
        sys.modules[name] = None
sys.meta_path[:] = [finder for finder in sys.meta_path if not type(finder).__module__.startswith("_pyodide")]
# The board does the animation, and there is no screen to clear.
time.sleep = lambda seconds: None
os.system = lambda command: 0
# There are no threads. Programs start one only to have a deeper stack.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = threading.stack_size = lambda *_, **__: None


class Run:
    def __init__(self, limits, source):
        self.limits, self.source = limits, source
        self.trace = Trace(limits["tracedPrints"])
        self.output = Output(self.trace, limits, lambda: self.stop("output"))
        self.has_arguments = "argv" in source or "argparse" in source
        self.unanswered = 0

    def start(self):
        sys.stdin = sys.__stdin__ = real_open(0, encoding="utf-8", closefd=False)
        sys.stdout = sys.__stdout__ = self.output
        sys.stderr = sys.__stderr__ = real_open(2, "w", 1, "utf-8", "replace", closefd=False)
        sys.argv = [FILE, *(real_open(".input", encoding="utf-8").read().split() if self.has_arguments else [])]
        builtins.print, builtins.input = self.print, self.input
        sys.setrecursionlimit = lambda depth: None
        signal.signal(signal.SIGINT, lambda *_: self.stop("time"))
        random.seed()
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = FILE
        set_depth(self.limits["depth"])
        try:
            # A document may have indented all of it.
            source = textwrap.dedent(self.source) if self.source.lstrip("\n")[:1].isspace() else self.source
            exec(compile(source, FILE, "exec"), main.__dict__)
        except SystemExit as ending:
            if ending.code:
                self.fail(ending)
        except BaseException as error:
            self.fail(error)
        self.finish(None)

    def print(self, *values, file=None, **settings):
        """Writes once, so that the stack is noted once."""
        if (file or sys.stdout) is not self.output:
            return real_print(*values, file=file, **settings)
        text = io.StringIO()
        real_print(*values, file=text, **settings)
        self.output.write(text.getvalue())

    def input(self, prompt=""):
        self.print(prompt, end="")
        is_prompted = self.output.is_mid_line or str(prompt)[-1:] not in ("", "\n")
        if is_prompted and is_ignored(sys._getframe(1)):
            # "Press Enter to go on" must not use up the number of disks.
            answer = sys.stdin.readline() if is_blank_next(sys.stdin) else "\n"
        else:
            answer = sys.stdin.readline()
        if is_prompted:
            self.print(answer.rstrip("\n"))
        if answer:
            return answer.rstrip("\n")
        self.unanswered += 1
        if self.unanswered >= MOST_UNANSWERED:
            self.stop("input")
        raise EOFError("EOF when reading a line")

    def stop(self, kind):
        """Ends the run where it stands. An exception could be caught by the program."""
        self.prepare_to_finish()
        self.finish(self.failure(kind, "", own_frames(sys._getframe())))

    def fail(self, error):
        self.prepare_to_finish()
        stack, entry = [], error.__traceback__
        while entry:
            if entry.tb_frame.f_code.co_filename == FILE:
                stack.append((entry.tb_frame, entry.tb_lineno))
            entry = entry.tb_next
        kind = next((kind for family, kind in KINDS if isinstance(error, family)), "other")
        is_unread = isinstance(error, SyntaxError) and not stack
        message = error.msg if is_unread else str(error)
        failure = self.failure(kind, f"{type(error).__name__}: {message}".removesuffix(": "), stack)
        self.finish(failure | {"line": error.lineno} if is_unread else failure)

    def failure(self, kind, detail, stack):
        return {"kind": kind, "detail": detail, "line": stack[-1][1] if stack else None, "frame": self.trace.add(stack)}

    def prepare_to_finish(self):
        builtins.__dict__.update(BUILTINS)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        set_depth(2 * self.limits["depth"])

    def finish(self, failure):
        self.prepare_to_finish()
        for stream in (self.output, sys.stdout, sys.stderr):
            try:
                stream.flush()
            except Exception:
                pass
        trace = self.trace
        report = {"failure": failure, "frames": [*trace.frames], "prints": trace.prints}
        report["tracedLines"] = self.output.line if trace.last_line is None else trace.last_line
        report["hasArguments"] = self.has_arguments
        with real_open("/home/pyodide/.report", "w") as file:
            file.write(dumps(report))
        leave(0)


def is_ignored(caller):
    """Whether the caller throws away the result of the call that it is making."""
    following = caller.f_code.co_code[caller.f_lasti + 2 :: 2]
    return following.lstrip(bytes([opmap["CACHE"]]))[0] == opmap["POP_TOP"]


def is_blank_next(stream):
    place = stream.tell()
    line = stream.readline()
    stream.seek(place)
    return line.isspace()


def main():
    with open(".limits") as limits, open(FILE, encoding="utf-8") as source:
        run = Run(json.load(limits), source.read())
    run.start()
