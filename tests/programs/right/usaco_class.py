"""
LANG: PYTHON3
TASK: milk3
"""
fin = open('milk3.in', 'r')
fout = open('milk3.out', 'w')


class Solver:
    def __init__(self, sizes):
        self.sizes = sizes
        self.seen = set()
        self.amounts = set()

    def pour(self, buckets, source, target):
        after = list(buckets)
        room = self.sizes[target] - after[target]
        moved = room if after[source] > room else after[source]
        after[source] -= moved
        after[target] += moved
        return tuple(after)

    def explore(self, buckets):
        self.seen.add(buckets)
        if not buckets[0]:
            self.amounts.add(buckets[2])
        for source in range(3):
            for step in (1, 2):
                after = self.pour(buckets, source, (source + step) % 3)
                if after not in self.seen:
                    self.explore(after)


sizes = [int(word) for word in fin.readline().split()]
solver = Solver(sizes)
solver.explore((0, 0, sizes[2]))
fout.write(' '.join(str(n) for n in sorted(solver.amounts)) + '\n')
