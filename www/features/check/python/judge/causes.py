"""Recognises the common causes of a crash or a syntax error that Python's own words do not name."""

import re
import sys
from typing import Literal

from .stand_ins import Unsupported

type Cause = Literal[
    "encoding",
    "oddSpace",
    "curlyQuote",
    "shellPrompt",
    "python2",
    "unflushed",
    "answerNotInFile",
]

PYTHON_2_NAMES = {"raw_input", "xrange", "unicode", "long", "Queue", "cStringIO"}
PYTHON_2_PRINT = "Missing parentheses in call to 'print'"
ABSENT_ATTRIBUTES = {"signal": {"alarm", "setitimer", "ITIMER_REAL"}}
WINDOWS_ONLY = {"msvcrt", "nt", "winreg", "winsound"}


def unsupported_part(error: BaseException) -> str | None:
    """The part of the library that failed only because this is a browser."""
    match error:
        case Unsupported():
            return str(error)
        case ModuleNotFoundError(name=str(name)) if name not in WINDOWS_ONLY:
            return name.lstrip("_") if name in sys.stdlib_module_names else None
        case AttributeError(name=str(name), obj=owner):
            module = getattr(owner, "__name__", "") if isinstance(owner, type(sys)) else ""
            return f"{module}.{name}" if name in ABSENT_ATTRIBUTES.get(module, ()) else None
        case OSError() if "does not support processes" in str(error):
            return "subprocess"
        case NotImplementedError() if "multiprocessing" in str(error):
            return "multiprocessing"
        case RuntimeError() if "can't start new thread" in str(error):
            return "_thread"
        case _:
            return None


def syntax_cause(message: str, line: str) -> Cause | None:
    # Bytes that were not UTF-8 have become U+FFFD. Some pairs pass for other characters.
    if "\ufffd" in line.partition("#")[0] and "character" in message:
        return "encoding"
    if re.search(r"U\+(00A0|200[0-9AB]|202F|3000|FEFF)", message):
        return "oddSpace"
    if re.search(r"U\+201[89CD]", message):
        return "curlyQuote"
    if line.startswith(">>>"):
        return "shellPrompt"
    return "python2" if PYTHON_2_PRINT in message else None


def cause_of(source: str, error: str, message: str, lines: list[int]) -> Cause | None:
    """`lines` is where the program was, innermost call first."""
    texts = source.split("\n")
    line = texts[lines[0] - 1] if lines and lines[0] <= len(texts) else ""
    quoted = re.search(r"'(.*?)'", message)
    name = quoted[1] if quoted else ""
    match error:
        case "SyntaxError" | "IndentationError":
            return syntax_cause(message, line)
        case "NameError" | "ModuleNotFoundError" if name in PYTHON_2_NAMES:
            return "python2"
        case _:
            return None
