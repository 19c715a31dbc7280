from collections import namedtuple, defaultdict, deque

State = namedtuple("State", "a b c")

def neighbours(s, cap):
    result = []
    for src in range(3):
        for dst in range(3):
            if src == dst:
                continue
            v = list(s)
            space = cap[dst] - v[dst]
            if v[src] <= space:
                v[dst] += v[src]
                v[src] = 0
            else:
                v[src] -= space
                v[dst] = cap[dst]
            result.append(State(*v))
    return result

def bfs(cap):
    visited = defaultdict(bool)
    first = State(0, 0, cap.c)
    visited[first] = True
    dq = deque([first])
    ans = []
    while dq:
        s = dq.popleft()
        if s.a == 0:
            ans.append(s.c)
        for t in neighbours(s, cap):
            if not visited[t]:
                visited[t] = True
                dq.append(t)
    return sorted(ans)

for x in bfs(State(*map(int, input().split()))):
    print(x, end=" ")
print()
