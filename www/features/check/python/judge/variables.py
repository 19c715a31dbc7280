"""A running program's variables, as Python writes them."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from queue import Queue
from types import FrameType, ModuleType
from typing import cast

from .peek import fields, is_object
from .streams import FILENAME

LONGEST_VALUE = 100
MOST_CALLS = 3
MOST_ITEMS = 30
"""So many of a list's items are looked at for other names."""
MOST_NAMES = 4
BRACKETS: dict[type, tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    set: ("{", "}"),
    dict: ("{", "}"),
    deque: ("deque([", "])"),
}

type Named = list[tuple[str, object]]


def joined(opening: str, items: Iterable[tuple[str, object]], closing: str) -> Iterator[str]:
    yield opening
    for place, (label, item) in enumerate(items):
        yield f", {label}" if place else label
        yield from pieces(item)
    yield closing


def pieces(value: object) -> Iterator[str]:
    """What `repr` gives, a little at a time, so that a huge table costs no more than its start."""
    kind = type(value)
    if kind is dict:
        entries = cast(dict[object, object], value).items()
        yield from joined("{", ((f"{key!r}: ", item) for key, item in entries), "}")
    elif kind in BRACKETS and value:
        items = cast(Collection[object], value)
        opening, closing = BRACKETS[kind]
        is_single = kind is tuple and len(items) == 1
        yield from joined(opening, (("", item) for item in items), ",)" if is_single else closing)
    elif isinstance(value, Queue):
        waiting = cast(Queue[object], value).queue
        yield from joined(f"{kind.__name__}([", (("", item) for item in waiting), "])")
    elif kind.__repr__ is object.__repr__ and (parts := fields(value)):
        # Python would write only its address.
        yield from joined(f"{kind.__name__}(", ((f"{name}=", parts[name]) for name in parts), ")")
    else:
        yield repr(value[:LONGEST_VALUE] if isinstance(value, bytearray) else value)


def text_of(value: object) -> str:
    text = ""
    # A program's own `__repr__` may raise anything.
    with suppress(Exception):
        for piece in pieces(value):
            text += piece
            if len(text) > LONGEST_VALUE:
                break
        else:
            return text
    return f"{text[:LONGEST_VALUE]}…"


def data_in(names: Iterable[tuple[str, object]]) -> Named:
    return [
        (name, value)
        for name, value in names
        if not (name.startswith("__") or callable(value) or isinstance(value, ModuleType))
    ]


def scopes_at(frame: FrameType) -> list[tuple[str, Named]]:
    """The innermost calls by their functions' names, and then the module, which has no name."""
    scopes: list[tuple[str, Named]] = []
    outer = frame
    while outer and len(scopes) < MOST_CALLS:
        if outer.f_code.co_filename == FILENAME and outer.f_code.co_name[0] != "<":
            scopes.append((outer.f_code.co_name, data_in(outer.f_locals.items())))
        outer = outer.f_back
    return [*scopes, ("", data_in(frame.f_globals.items()))]


def can_change(value: object) -> bool:
    return is_object(value) and not isinstance(value, tuple)


def items_of(value: object) -> list[object]:
    items = cast(Iterable[object], value) if isinstance(value, list | tuple | deque) else ()
    return list(islice(items, MOST_ITEMS))


def names_by_object(variables: Named) -> dict[int, list[str]]:
    """For each object that can change, the variables and the items of lists that are it."""
    names = defaultdict[int, list[str]](list)
    for name, value in variables:
        if can_change(value):
            names[id(value)].append(name)
    for name, value in {id(value): (name, value) for name, value in variables}.values():
        for place, item in enumerate(items_of(value)):
            if can_change(item):
                names[id(item)].append(f"{name}[{place}]")
    return names


def described(name: str, value: object, names: dict[int, list[str]]) -> dict[str, object]:
    variable: dict[str, object] = {"name": name, "value": text_of(value)}
    for part in (value, *items_of(value)):
        if len(names.get(id(part), ())) > 1:
            shared = {"kind": type(part).__name__, "names": names[id(part)][:MOST_NAMES]}
            return variable | {"shared": shared}
    return variable


def variables_at(frame: FrameType) -> list[dict[str, object]]:
    scopes = scopes_at(frame)
    names = names_by_object([variable for _, variables in scopes for variable in variables])
    return [
        {"name": scope, "variables": [described(name, value, names) for name, value in variables]}
        for scope, variables in scopes
    ]
