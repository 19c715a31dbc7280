import sys
X, Y, Z = map(int, sys.stdin.buffer.read().split())
used = bytearray(201 * 201)
line = [0]
used[0] = 1
head = 0
while head < len(line):
    code = line[head]
    head += 1
    p = code // 201
    q = code % 201
    r = Z - p - q
    pq = min(p, Y - q)
    qp = min(q, X - p)
    options = [(p - pq, q + pq), (p + qp, q - qp), (0, q), (p, 0)]
    options.append((min(X, p + r), q))
    options.append((p, min(Y, q + r)))
    for u, v in options:
        key = u * 201 + v
        if not used[key]:
            used[key] = 1
            line.append(key)
sys.stdout.write(" ".join(str(Z - v) for v in range(Y, -1, -1) if used[v]))
