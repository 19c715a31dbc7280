import copy

class Bottle:
    def __init__(self, volume, water):
        self.volume = volume
        self.water = water

    def pour_into(self, other):
        spare = other.volume - other.water
        moved = min(self.water, spare)
        self.water -= moved
        other.water += moved

def snapshot(bottles):
    return tuple(bottle.water for bottle in bottles)

p, q, r = map(int, input().split())
work = [[Bottle(p, 0), Bottle(q, 0), Bottle(r, r)]]
log = [snapshot(work[0])]
for bottles in work:
    for one, two in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)]:
        trial = [copy.copy(bottle) for bottle in bottles]
        trial[one].pour_into(trial[two])
        if snapshot(trial) not in log:
            log.append(snapshot(trial))
            work.append(trial)
amounts = [entry[2] for entry in log if entry[0] == 0]
amounts.sort()
print(" ".join(map(str, amounts)))
