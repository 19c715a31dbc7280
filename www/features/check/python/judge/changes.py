"""Tries small edits on the lines that a fault was followed to.

Most pours can be left out with no harm to any answer, so an edit that only switches the faulty one
off passes every input. An edit therefore counts only if the program then makes its pours.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .edit_tester import EditTester
from .edits import edits
from .execute import Machine
from .probe import Pour, Probe, direction
from .survey import pours_seen, survey
from .syntax import Edit, Syntax

MOST_SUSPECTS = 3
STEPS_AFTER_MEND = 40_000
"""Other lines get this many more steps once an edit has mended the program."""
POURS = 6


class Made(NamedTuple):
    """The pours that a program was seen to make on the probes."""

    true: set[Pour]
    has_false: bool

    def directions(self) -> set[str]:
        return set(map(direction, self.true))

    def shows_repeats(self) -> bool:
        """If only the pours to new states show, their order decides which of them do."""
        return len({after for _, after in self.true}) < len(self.true)


def pours_made(machine: Machine, source: str, probes: list[Probe]) -> Made:
    search = survey(machine, source, probes, 0)
    true = set[Pour]()
    has_false = False
    for probe in probes:
        seen = pours_seen(probe, search.results, search.sources) if search else set[Pour]()
        true |= seen & probe.pours
        has_false |= bool(seen - probe.pours)
    return Made(true, has_false)


def keeps_pours(before: Made, after: Made) -> bool:
    if not before.directions() <= after.directions():
        return False
    # A pour that was always wrong must now be right, and not just gone.
    if before.has_false and POURS > len(before.directions()) == len(after.directions()) > 0:
        return False
    return before.true <= after.true or not after.shows_repeats()


def mends(tester: EditTester, lines: list[int], probes: list[Probe]) -> Iterator[Edit]:
    """For each line that has one, the likeliest edit that seems to mend the program."""
    before = pours_made(tester.machine, tester.source, probes)
    mended = set[int]()
    syntax = Syntax(tester.source)
    for edit in edits(syntax, set(lines)):
        if tester.is_spent() or len(mended) == MOST_SUSPECTS:
            return
        changed = syntax.changed(edit)
        if edit.line in mended or not tester.passes_quickly(changed):
            continue
        if keeps_pours(before, pours_made(tester.machine, changed, probes)) and tester.mends(
            changed
        ):
            mended.add(edit.line)
            tester.stop_within(STEPS_AFTER_MEND)
            yield edit
