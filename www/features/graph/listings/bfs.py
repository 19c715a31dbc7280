from collections import deque


def search(start, goals, edges):
    frontier = deque([start])
    parent = {start: None}
    while frontier:
        s = frontier.popleft()
        print(s)
        if s in goals:
            break
        for t, _cost in edges(s):
            if t not in parent:
                parent[t] = s
                frontier.append(t)
    return parent
