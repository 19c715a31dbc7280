"""Stand-ins for the parts of the library that would hang, end or differ in this Python."""

import asyncio
import functools
import importlib
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from math import inf
from types import ModuleType
from typing import NoReturn

type Function = Callable[..., object]

PYODIDES_LOOP = asyncio.get_running_loop()
CACHE_FRAMES = 2
"""The calls that `cached` puts between a function and itself."""


class Unsupported(BaseException):
    """The program needs what a browser does not have. The message names it."""


def leave(code: object = None) -> NoReturn:
    raise SystemExit(code)


def ignore(*_: object, **__: object) -> None:
    pass


def lacking(name: str) -> Function:
    def refuse(*_: object, **__: object) -> NoReturn:
        raise Unsupported(name)

    return refuse


def patch(owner: object, /, **stand_ins: object) -> None:
    for name, stand_in in stand_ins.items():
        setattr(owner, name, stand_in)


def sleep(seconds: float) -> None:
    """The real one cannot be interrupted here."""
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        pass


def wait_alone(_: threading.Condition, timeout: float | None = None) -> bool:
    """With no other thread, taking from an empty `Queue` waits until it is stopped."""
    sleep(inf if timeout is None else timeout)
    return False


def run_here(thread: threading.Thread) -> None:
    """A thread that waits for another would wait for ever, since none runs beside it."""
    wait = threading.Condition.wait
    patch(threading.Condition, wait=lacking("threading"))
    try:
        with suppress(SystemExit):
            thread.run()
    finally:
        patch(threading.Condition, wait=wait)


def submit_here(
    _: ThreadPoolExecutor, call: Function, /, *values: object, **options: object
) -> Future[object]:
    future = Future[object]()
    try:
        future.set_result(call(*values, **options))
    except Exception as error:
        future.set_exception(error)
    return future


class TimerLoop(asyncio.BaseEventLoop):
    """An event loop with no sockets, which waits only for its timers."""

    def __init__(self) -> None:
        super().__init__()
        patch(self, _selector=self, _process_events=ignore, _write_to_self=ignore)

    def select(self, timeout: float | None) -> None:
        sleep(inf if timeout is None else timeout)


def choose_event_loop(uses_asyncio: bool) -> None:
    """Pyodide needs its own loop for JavaScript's promises, but that never turns during a run."""
    vars(asyncio)["_set_running_loop"](None if uses_asyncio else PYODIDES_LOOP)


def cache_in_python() -> Function:
    """The cache in C uses the browser's stack, which holds about 300 of its calls."""
    with_c = {name: sys.modules.pop(name) for name in ("functools", "_functools")}
    sys.modules["_functools"] = ModuleType("_functools")
    wrap = vars(importlib.import_module("functools"))["_lru_cache_wrapper"]
    sys.modules.update(with_c)

    def cached(function: Function, *settings: object) -> object:
        # In CPython the cache takes none of the recursion limit.
        def uncounted(*values: object, **options: object) -> object:
            limit = sys.getrecursionlimit()
            sys.setrecursionlimit(min(limit + CACHE_FRAMES, 2**31 - 1))
            try:
                return function(*values, **options)
            finally:
                # At the limit itself this fails, and would hide the program's own error.
                try:  # noqa: SIM105 (`suppress` is a call, for which there is no room)
                    sys.setrecursionlimit(limit)
                except RecursionError:
                    pass

        return wrap(uncounted, *settings)

    return cached


def resource_module() -> ModuleType:
    """Solutions use `resource` only to ask for a deeper stack, which Python's calls do not need."""

    def no_limit(_: int) -> tuple[int, int]:
        return -1, -1

    def missing(name: str) -> NoReturn:
        raise AttributeError(name) if name.startswith("_") else Unsupported(f"resource.{name}")

    module = ModuleType("resource")
    patch(module, RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    patch(module, setrlimit=ignore, getrlimit=no_limit, __getattr__=missing)
    return module


def install() -> None:
    # WebAssembly has no threads here, and most solutions use one only to get a deeper stack.
    patch(threading, stack_size=ignore)
    patch(threading.Thread, start=run_here, join=ignore)
    patch(threading.Condition, wait=wait_alone)
    patch(ThreadPoolExecutor, submit=submit_here)
    patch(time, sleep=sleep)
    patch(functools, _lru_cache_wrapper=cache_in_python())
    sys.modules["resource"] = resource_module()
    # Judges run a 64-bit Python.
    patch(sys, maxsize=2**63 - 1)
    patch(os, system=lacking("os.system"), fork=lacking("os.fork"))
    patch(asyncio, run=asyncio.runners.run)
    patch(asyncio.events, _event_loop_policy=None)
    patch(vars(asyncio.unix_events)["_DefaultEventLoopPolicy"], _loop_factory=TimerLoop)
