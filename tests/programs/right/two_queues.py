from collections import deque
a, b, c = map(int, open("/dev/stdin").readline().split())
depth = [[-1] * (c + 1) for _ in range(b + 1)]
qb, qc = deque([0]), deque([c])
depth[0][c] = 0
def visit(nb, nc, d):
	if depth[nb][nc] < 0:
		depth[nb][nc] = d
		qb.append(nb); qc.append(nc)
while qb:
	y = qb.popleft(); z = qc.popleft()
	x = c - y - z
	d = depth[y][z] + 1
	visit(min(b, y + x), z, d)
	visit(y, z + x, d)
	visit(max(0, y - (a - x)), z, d)
	visit(0, z + y, d)
	visit(y, max(0, z - (a - x)), d)
	m = min(z, b - y)
	visit(y + m, z - m, d)
res = [z for z in range(c + 1) if c - z <= b and depth[c - z][z] >= 0]
print(*res)
