import heapq

size = tuple(map(int, input().split()))
begin = (0, 0, size[2])
dist = {begin: 0}
heap = [(0, begin)]
while len(heap) > 0:
    d, cur = heapq.heappop(heap)
    for src in range(3):
        if cur[src] == 0:
            continue
        for dst in range(3):
            if dst == src or cur[dst] == size[dst]:
                continue
            nxt = list(cur)
            total = cur[src] + cur[dst]
            nxt[dst] = min(total, size[dst])
            nxt[src] = total - nxt[dst]
            nxt = tuple(nxt)
            if nxt not in dist:
                dist[nxt] = d + 1
                heapq.heappush(heap, (d + 1, nxt))
out = []
for c in range(size[2] + 1):
    if (0, size[2] - c, c) in dist:
        out.append(c)
print(*out)
