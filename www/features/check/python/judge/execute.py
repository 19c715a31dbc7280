"""Runs a program once, as a judge would: fresh streams and files, and a limit."""

import atexit
import builtins
import io
import os
import shutil
import signal
import sys
import traceback
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from time import monotonic
from types import CodeType, ModuleType, TracebackType
from typing import IO, NoReturn, Protocol, cast

from .causes import Cause, unsupported_part
from .snapshot import Snapshot, packages_named
from .stand_ins import Function, choose_event_loop, install, leave, patch
from .streams import FILENAME, PATHS, STDIN, Transcript, link_devices, open_input, open_output

FOLDER = "/tmp/run"
USACO_IN = f"{FOLDER}/milk3.in"
USACO_OUT = f"{FOLDER}/milk3.out"
RECURSION_LIMIT = 1000
SETUP_STEPS = 60
"""Fresh streams and files for a run take about as long as this many steps."""


class Guard(Protocol):
    """The limits that guard.ts keeps. A step is about 50 calls or turns of a loop."""

    def start(self, seconds: float, steps: int, /) -> None: ...
    def stop(self) -> int:
        """Gives the steps used."""
        ...

    def flooded(self) -> bool:
        """Whether too much was written since this was last asked."""
        ...


class Stopped(BaseException):
    """Not an `Exception`, so that few programs swallow it."""


KINDS: dict[type, str] = {Stopped: "timeout", MemoryError: "memory"}


@dataclass
class Ending:
    kind: str = "ended"
    error: str = ""
    message: str = ""
    lines: list[int] = field(default_factory=list[int])
    cause: Cause | None = None


@dataclass
class Execution:
    ending: Ending
    output: str = ""
    uses_files: bool = False
    steps: int = 0
    transcript: Transcript = field(default_factory=Transcript)

    def prints(self, answer: str) -> bool:
        """A quick test for trial edits. Every verdict that the user sees is the solver's."""
        return self.ending.kind == "ended" and words_by_line(self.output) == words_by_line(answer)


def words_by_line(text: str) -> list[list[str]]:
    return [line.split() for line in text.strip().split("\n")]


@lru_cache(maxsize=4)
def compiled(source: str) -> CodeType | Ending:
    try:
        return compile(source, FILENAME, "exec", dont_inherit=True)
    except SyntaxError as error:
        return Ending("syntax", type(error).__name__, error.msg, [error.lineno or 1])
    except (ValueError, RecursionError, MemoryError) as error:
        return Ending("syntax", type(error).__name__, str(error))


def ending_of(error: BaseException) -> Ending:
    if isinstance(error, SystemExit) and error.code in (None, 0):
        return Ending()
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME and line]
    lines = list(dict.fromkeys(reversed(lines)))[:3]
    if part := unsupported_part(error):
        return Ending("unsupported", message=part, lines=lines)
    kind = KINDS.get(type(error), "crash")
    message = ""
    with suppress(Exception):
        message = str(error)[:200]
    return Ending(kind, type(error).__name__, message, lines)


def dismantle(error: BaseException | None) -> None:
    """Freeing a long traceback whole would recurse, past what WebAssembly's stack can hold."""
    links: list[TracebackType] = []
    while error:
        link = error.__traceback__
        error.__traceback__ = None
        while link:
            links.append(link)
            next_link = link.tb_next
            link.tb_next = None
            link = next_link
        cause = error.__context__
        error.__context__ = None
        error = cause
    while links:
        links.pop()


def read(path: str) -> str:
    with suppress(OSError), open(path, encoding="utf-8", errors="replace", newline="") as file:
        return file.read()
    return ""


def lay_out_files(text: str) -> None:
    with suppress(OSError):
        if os.listdir(FOLDER) != ["milk3.in"]:
            shutil.rmtree(FOLDER)
    os.makedirs(FOLDER, exist_ok=True)
    os.chdir(FOLDER)
    for path in (STDIN, USACO_IN):
        with open(path, "wb", buffering=0) as file:
            file.write(f"{text}\n".encode())


class Process:
    """What one run has of its own: streams, open files, and the calls to make at its end."""

    def __init__(self) -> None:
        self.transcript = Transcript()
        self.opened = [open_input(), *(open_output(one, self.transcript) for one in PATHS)]
        self.at_exit: list[Callable[[], object]] = []
        self.uses_files = False
        self.abrupt_end: Execution | None = None
        """How things stood when the program called `os._exit`, which flushes nothing."""
        self.real_open = cast(Callable[..., IO[str]], io.open)
        self.real_input = input
        for name, stream in zip(("stdin", "stdout", "stderr"), self.opened, strict=True):
            patch(sys, **{name: stream, f"__{name}__": stream})
        patch(sys, argv=["main.py"])
        patch(builtins, open=self.open, input=self.input, exit=leave, quit=leave)
        patch(io, open=self.open)
        patch(os, _exit=self.exit_at_once)
        patch(atexit, register=self.register)

    def open(self, file: object, *values: object, **options: object) -> IO[str]:
        """Keeps hold of each file, since many a solution never closes its output."""
        self.opened.append(self.real_open(file, *values, **options))
        self.uses_files |= str(file).endswith("milk3.in")
        return self.opened[-1]

    def input(self, *prompt: object) -> str:
        self.transcript.is_prompting = True
        try:
            return self.real_input(*prompt)
        finally:
            self.transcript.is_prompting = False

    def register(self, call: Function, /, *values: object, **options: object) -> Function:
        self.at_exit.append(lambda: call(*values, **options))
        return call

    def exit_at_once(self, code: int) -> NoReturn:
        self.abrupt_end = self.abrupt_end or self.outcome(ending_of(SystemExit(code)))
        self.at_exit.clear()
        leave(code)

    def outcome(self, ending: Ending) -> Execution:
        self.transcript.catch_up()
        has_answer_file = os.path.exists(USACO_OUT)
        # A judge that gives the input in a file takes the answer from a file too.
        uses_files = self.uses_files or has_answer_file
        if ending.kind == "ended" and uses_files and not has_answer_file:
            ending.cause = "answerNotInFile"
        output = read(USACO_OUT if uses_files else PATHS[1])
        return Execution(ending, output, uses_files, transcript=self.transcript)

    def close(self, stdout: object, ending: Ending) -> Execution:
        """`stdout` is what the program left as `sys.stdout`."""
        # All are flushed before any is closed, since several may share a descriptor.
        for action in ("flush", "close"):
            for stream in (stdout, *reversed(self.opened)):
                with suppress(Exception):
                    getattr(stream, action)()
        flushed = self.outcome(ending)
        if self.abrupt_end and self.abrupt_end.output != flushed.output:
            self.abrupt_end.ending.cause = "unflushed"
        return self.abrupt_end or flushed


class Machine:
    """What a program sees of its computer. A machine takes over the process."""

    def __init__(self, guard: Guard) -> None:
        self.guard = guard
        self.is_running = False
        self.deadline = 0.0
        """When the present request's time is up, by `monotonic`."""
        self.steps_used = 0
        """The steps of all runs so far, with their setting up."""
        signal.signal(signal.SIGINT, self.interrupt)
        warnings.simplefilter("ignore")
        link_devices()
        install()
        self.snapshot = Snapshot()

    def interrupt(self, *_: object) -> None:
        if self.is_running:
            raise Stopped

    def execute(self, code: CodeType, names: dict[str, object], process: Process) -> Ending:
        try:
            self.is_running = True
            try:
                exec(code, names)
            finally:
                while process.at_exit:
                    process.at_exit.pop()()
            self.is_running = False
        except BaseException as error:
            self.is_running = False
            names.clear()
            ending = ending_of(error)
            dismantle(error)
            return ending
        return Ending()

    def run(
        self,
        code: CodeType | Ending,
        text: str,
        steps: int,
        names: dict[str, object] | None = None,
    ) -> Execution:
        if isinstance(code, Ending):
            return Execution(code)
        lay_out_files(text)
        choose_event_loop("asyncio" in packages_named(code))
        process = Process()
        program = sys.modules["__main__"] = ModuleType("__main__")
        vars(program).update(names or {}, __file__=f"{FOLDER}/main.py")
        # The judge's own calls do not count against the program.
        sys.setrecursionlimit(RECURSION_LIMIT + 20)
        self.guard.start(self.deadline - monotonic(), steps)
        ending = self.execute(code, vars(program), process)
        used = self.guard.stop()
        self.steps_used += SETUP_STEPS + used
        stdout = sys.__dict__.get("stdout")
        self.snapshot.restore(code)
        sys.setrecursionlimit(RECURSION_LIMIT)
        execution = process.close(stdout, ending)
        vars(program).clear()
        execution.steps = used
        if self.guard.flooded():
            execution.ending = Ending("flood", lines=ending.lines)
        return execution
