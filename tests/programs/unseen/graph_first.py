from functools import lru_cache
from itertools import product

limits = [int(word) for word in input().split()]

@lru_cache(maxsize=None)
def edges(node):
    out = set()
    for i, j in product(range(3), repeat=2):
        if i != j and node[i] > 0:
            rest = max(0, node[i] + node[j] - limits[j])
            nxt = [*node]
            nxt[j] = node[j] + node[i] - rest
            nxt[i] = rest
            out.add(tuple(nxt))
    return out

root = (0, 0, limits[2])
parent = {root: None}
order = [root]
at = 0
while at != len(order):
    node = order[at]
    at += 1
    for child in sorted(edges(node)):
        if child in parent:
            continue
        parent[child] = node
        order += [child]
print(*sorted(set(n[2] for n in parent if n[0] == 0)))
