import sys
sys.setrecursionlimit(10 ** 6)

def go(x, y, z):
    if check[x][y]:
        return
    check[x][y] = 1
    if x == 0:
        answer.append(z)
    d = min(x, b - y)
    go(x - d, y + d, z)
    d = min(x, c - z)
    go(x - d, y, z + d)
    d = min(y, a - x)
    go(x + d, y - d, z)
    d = min(y, c - z)
    go(x, y - d, z + d)
    d = min(z, a - x)
    go(x + d, y, z - d)
    d = min(z, b - y)
    go(x, y + d, z - d)

a, b, c = map(int, sys.stdin.readline().split())
check = [[0 for _ in range(201)] for _ in range(201)]
answer = []
go(0, 0, c)
answer.sort()
print(" ".join(map(str, answer)))
