'''
ID: learner
LANG: PYTHON3
TASK: milk3
'''
with open("milk3.in") as f:
    A, B, C = [int(n) for n in f.read().strip().split(" ")]

seen = [[[False] * 21 for j in range(21)] for i in range(21)]

def move(giving, getting, size):
    amount = min(giving, size - getting)
    return giving - amount, getting + amount

def dfs(a, b, c):
    if seen[a][b][c]:
        return
    seen[a][b][c] = True
    na, nb = move(a, b, B)
    dfs(na, nb, c)
    na, nc = move(a, c, C)
    dfs(na, b, nc)
    nb, na = move(b, a, A)
    dfs(na, nb, c)
    nb, nc = move(b, c, C)
    dfs(a, nb, nc)
    nc, na = move(c, a, A)
    dfs(na, b, nc)
    nc, nb = move(c, b, B)
    dfs(a, nb, nc)

dfs(0, 0, C)
answers = []
for k in range(C + 1):
    if any(seen[0][j][k] for j in range(B + 1)):
        answers.append(str(k))
with open("milk3.out", "w") as f:
    f.write(" ".join(answers) + "\n")
