from heapq import heappop, heappush
from itertools import count


def search(start, goals, edges, h):
    age = count()
    frontier = [(h(start), h(start), next(age), start)]
    dist, parent = {start: 0}, {start: None}
    while frontier:
        f, _, _, s = heappop(frontier)
        if f > dist[s] + h(s):
            continue  # an old entry
        print(s)
        if s in goals:
            break
        for t, cost in edges(s):
            d = dist[s] + cost
            if t not in dist or d < dist[t]:
                dist[t], parent[t] = d, s
                heappush(frontier, (d + h(t), h(t), next(age), t))
    return parent
