import sys

def run():
    words = sys.stdin.read().split()
    big_a = int(words[0])
    big_b = int(words[1])
    big_c = int(words[2])
    rows = [0] * (big_a + 1)
    pending = []
    wanted = 0

    def offer(left, middle):
        if rows[left] >> middle & 1:
            return
        rows[left] |= 1 << middle
        pending.append([left, middle])

    offer(0, 0)
    while len(pending) != 0:
        left, middle = pending.pop(0)
        right = big_c - left - middle
        if left == 0:
            wanted |= 1 << right
        both = left + middle
        offer(max(0, both - big_b), min(both, big_b))
        offer(min(both, big_a), max(0, both - big_a))
        offer(0, middle)
        offer(left, 0)
        offer(min(left + right, big_a), middle)
        offer(left, min(middle + right, big_b))
    print(*[n for n in range(big_c + 1) if wanted >> n & 1])

run()
