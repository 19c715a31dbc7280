import sys, threading

def solve():
    capacity = dict(zip("ABC", map(int, sys.stdin.read().split())))
    frontier = [{"A": 0, "B": 0, "C": capacity["C"]}]
    history = set()
    while frontier:
        coming = []
        for jugs in frontier:
            key = (jugs["A"], jugs["B"])
            if key in history:
                continue
            history.add(key)
            for giver, taker in ("AB", "AC", "BA", "BC", "CA", "CB"):
                new = dict(jugs)
                while new[giver] > 0 and new[taker] < capacity[taker]:
                    new[giver] -= 1
                    new[taker] += 1
                coming.append(new)
        frontier = coming
    print(*sorted(capacity["C"] - b for a, b in history if a == 0))

threading.stack_size(1 << 26)
threading.Thread(target=solve).start()
