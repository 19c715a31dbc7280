# 물통: 여섯 가지 붓기를 하나씩 쓴다
import sys
from collections import deque
input = sys.stdin.readline

A, B, C = map(int, input().split())
visited = [[False] * (B + 1) for _ in range(A + 1)]
possible = [False] * (C + 1)
q = deque()
q.append((0, 0, C))
while q:
    a, b, c = q.popleft()
    if visited[a][b]:  # 이미 본 상태
        continue
    visited[a][b] = True
    if a == 0:
        possible[c] = True
    if a + b > B:
        q.append((a + b - B, B, c))
    else:
        q.append((0, a + b, c))
    q.append((0, b, a + c))
    if b + a > A:
        q.append((A, b + a - A, c))
    else:
        q.append((b + a, 0, c))
    q.append((a, 0, b + c))
    if c + a > A:
        q.append((A, b, c + a - A))
    else:
        q.append((c + a, b, 0))
    if c + b > B:
        q.append((a, B, c + b - B))
    else:
        q.append((a, c + b, 0))
for i in range(C + 1):
    if possible[i]:
        print(i, end=' ')
