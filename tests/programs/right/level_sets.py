from itertools import permutations

caps = [*map(int, open(0).read().split())]

def pours(state):
    for i, j in permutations(range(3), 2):
        flow = min(state[i], caps[j] - state[j])
        yield tuple(v - flow * (k == i) + flow * (k == j) for k, v in enumerate(state))

level = {(0, 0, caps[2])}
known = set()
while level:
    known |= level
    level = {after for before in level for after in pours(before)} - known
print(*sorted(s[2] for s in known if s[0] == 0))
