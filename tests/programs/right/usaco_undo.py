import sys
sys.stdin = open("milk3.in")
sys.stdout = open("milk3.out", "w")

top = list(map(int, input().split()))
milk = [0, 0, top[2]]
been = {}
ok = [0] * 21

def search():
    name = "%d,%d,%d" % (milk[0], milk[1], milk[2])
    if name in been:
        return
    been[name] = True
    if milk[0] == 0:
        ok[milk[2]] = 1
    for i in range(3):
        for j in range(3):
            if i != j:
                t = min(milk[i], top[j] - milk[j])
                milk[i] -= t
                milk[j] += t
                search()
                milk[i] += t
                milk[j] -= t

search()
print(*[i for i in range(21) if ok[i]])
