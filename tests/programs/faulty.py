"""A student's solution, with the one bug that its argument names."""

import sys
from math import gcd

bug = sys.argv[1]
if "--files" in sys.argv:
    sys.stdin, sys.stdout = open("milk3.in"), open("milk3.out", "w")
cap = list(map(int, input().split()))
if bug == "sorts-capacities":
    cap.sort()
if bug == "signed-byte":
    cap = [abs((size + 128) % 256 - 128) for size in cap]
table = [[False] * 200 for _ in range(200)]


def key(state):
    if bug == "table-of-200":
        table[state[0]][state[1]] = True
    if bug == "ambiguous-key":
        return f"{state[0]}{state[1]}"
    return state[2] if bug == "visited-by-c" else tuple(state)


start = [0, 0, cap[2]]
queue, seen, found = [(start, 0)], {key(start)}, []
for state, depth in queue:
    if "--states" in sys.argv:
        print(*state, file=sys.stderr)
    if (state[0] == 0 or bug == "any-a") and state[2] not in found:
        if not (bug == "no-start" and depth == 0 or bug == "no-zero" and state[2] == 0):
            found.append(state[2])
    if bug == "three-deep" and depth == 3 or bug == "queue-of-256" and len(queue) > 256:
        continue
    for source in range(3):
        for target in range(3):
            room = cap[target] - state[target]
            if source == target or bug == "all-must-fit" and state[source] > room:
                continue
            after = state[:]
            after[target] += min(room, state[source])
            after[source] = 0 if bug == "spills" else max(0, state[source] - room)
            if key(after) not in seen or bug == "never-marks":
                seen.add(key(after))
                queue.append((after, depth + 1))

if bug == "divisor-only":
    found = [c for c in range(cap[2] + 1) if c % gcd(*cap) == 0 and cap[2] - c <= cap[1]]
if bug != "unsorted":
    found.sort(key=str if bug == "sorted-as-text" else None)
print(*found)
