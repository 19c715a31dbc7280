def tip(have, there, limit):
    if have + there <= limit:
        return 0, have + there
    return have + there - limit, limit

capA, capB, capC = [int(t) for t in input().split()]
states = [(0, 0, capC)]
marked = set(states)
changed = True
while changed:
    changed = False
    for a, b, c in list(states):
        ab, ac = tip(a, b, capB), tip(a, c, capC)
        ba, bc = tip(b, a, capA), tip(b, c, capC)
        ca, cb = tip(c, a, capA), tip(c, b, capB)
        for s in [(ab[0], ab[1], c), (ac[0], b, ac[1]),
                  (ba[1], ba[0], c), (a, bc[0], bc[1]),
                  (ca[1], b, ca[0]), (a, cb[1], cb[0])]:
            if s not in marked:
                marked.add(s)
                states.append(s)
                changed = True
print(" ".join(str(c) for c in sorted(c for a, b, c in states if a < 1)))
