def search(start, goals, edges):
    frontier = [(start, None)]
    parent = {}
    while frontier:
        s, before = frontier.pop()
        if s in parent:
            continue  # an old entry
        parent[s] = before
        print(s)
        if s in goals:
            break
        for t, _cost in reversed(edges(s)):
            if t not in parent:
                frontier.append((t, s))
    return parent
