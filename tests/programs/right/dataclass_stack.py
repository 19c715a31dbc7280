from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Jugs:
    a: int
    b: int
    c: int

    def poured(self, source: str, target: str, full: "Jugs") -> "Jugs":
        have = getattr(self, source)
        there = getattr(self, target)
        amount = min(have, getattr(full, target) - there)
        return replace(self, **{source: have - amount, target: there + amount})


def reachable(full: Jugs) -> set[Jugs]:
    stack: list[Jugs] = [Jugs(0, 0, full.c)]
    met: set[Jugs] = set()
    while stack:
        now = stack.pop()
        if now not in met:
            met.add(now)
            stack.extend(now.poured(s, t, full) for s in "abc" for t in "abc" if s != t)
    return met


states = reachable(Jugs(*map(int, input().split())))
print(*sorted({jugs.c for jugs in states if jugs.a == 0}))
