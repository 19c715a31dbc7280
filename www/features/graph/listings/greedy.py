from heapq import heappop, heappush
from itertools import count


def search(start, goals, edges, h):
    age = count()
    frontier = [(h(start), next(age), start)]
    parent = {start: None}
    while frontier:
        _, _, s = heappop(frontier)
        print(s)
        if s in goals:
            break
        for t, _cost in edges(s):
            if t not in parent:
                parent[t] = s
                heappush(frontier, (h(t), next(age), t))
    return parent
