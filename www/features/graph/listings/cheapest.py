from heapq import heappop, heappush
from itertools import count


def search(start, goals, edges):
    age = count()
    frontier = [(0, next(age), start)]
    dist, parent = {start: 0}, {start: None}
    while frontier:
        d, _, s = heappop(frontier)
        if d > dist[s]:
            continue  # an old entry
        print(s)
        if s in goals:
            break
        for t, cost in edges(s):
            if t not in dist or d + cost < dist[t]:
                dist[t], parent[t] = d + cost, s
                heappush(frontier, (dist[t], next(age), t))
    return parent
