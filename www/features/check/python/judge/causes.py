"""Recognises the common causes of a crash or a syntax error that Python's own words do not name."""

import ast
import re
import sys
from dataclasses import dataclass
from typing import Literal

from .stand_ins import Unsupported

type Kind = Literal[
    "encoding",
    "oddSpace",
    "curlyQuote",
    "shellPrompt",
    "python2",
    "pseudocode",
    "aboveDef",
    "inputCalled",
    "leftoverFile",
    "unflushed",
    "answerNotInFile",
]

PYTHON_2_NAMES = {"raw_input", "xrange", "unicode", "long"}
PYTHON_2_MODULES = {"Queue", "cStringIO"}
PYTHON_2_LINE = re.compile(r"(^|:)\s*print(\s*>>|\s+[\w\"'])|^\s*except \w+, \w+:")
PSEUDOCODE = re.compile(r"^[^#'\"]*(←|\bfor each \w+ in\b)")
ABSENT_ATTRIBUTES = {"signal": {"alarm", "setitimer", "ITIMER_REAL"}}
WINDOWS_ONLY = {"msvcrt", "nt", "winreg", "winsound"}


@dataclass
class Cause:
    kind: Kind
    name: str = ""
    """The name or the file concerned."""
    line: int = 0
    """Another line that has a part in it."""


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
        return Cause("encoding")
    if re.search(r"U\+(00A0|200[0-9AB]|202F|3000|FEFF)", message):
        return Cause("oddSpace")
    if re.search(r"U\+201[89CD]", message):
        return Cause("curlyQuote")
    if line.startswith(">>>"):
        return Cause("shellPrompt")
    if PYTHON_2_LINE.search(line):
        return Cause("python2", "print" if "print" in line else "except")
    return Cause("pseudocode") if PSEUDOCODE.search(line) else None


def name_cause(source: str, name: str, running: int) -> Cause | None:
    """`running` is the line of the outermost call."""
    for node in ast.parse(source).body:
        is_definition = isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name
        if is_definition and node.lineno > running:
            return Cause("aboveDef", name, node.lineno)
    return Cause("python2", name) if name in PYTHON_2_NAMES else None


def cause_of(source: str, error: str, message: str, lines: list[int]) -> Cause | None:
    """`lines` is where the program was, innermost call first."""
    texts = source.split("\n")
    line = texts[lines[0] - 1] if lines and lines[0] <= len(texts) else ""
    quoted = re.search(r"'(.*?)'", message)
    name = quoted[1] if quoted else ""
    match error:
        case "SyntaxError" | "IndentationError":
            return syntax_cause(message, line)
        case "NameError" if lines:
            return name_cause(source, name, lines[-1])
        case "ModuleNotFoundError" if name in PYTHON_2_MODULES:
            return Cause("python2", name)
        case "FileNotFoundError" if name:
            return Cause("leftoverFile", name)
        case "TypeError" if PYTHON_2_LINE.search(line):
            return Cause("python2", "print")
        case "TypeError" if "'str' object is not callable" in message and "input(" in line:
            bindings = (re.match(r"\s*input\s*=.*readline\(\)", text) for text in texts)
            found = next((number for number, one in enumerate(bindings, 1) if one), 0)
            return Cause("inputCalled", line=found) if found else None
        case _:
            return None
