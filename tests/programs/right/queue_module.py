from queue import Queue

SENDER = [0, 0, 1, 1, 2, 2]
RECEIVER = [1, 2, 0, 2, 0, 1]


def main():
    limit = list(map(int, input().split()))
    done = {(0, 0)}
    result = {limit[2]}
    todo = Queue()
    todo.put([0, 0])
    while not todo.empty():
        first, second = todo.get()
        third = limit[2] - first - second
        for k in range(6):
            water = [first, second, third]
            water[RECEIVER[k]] += water[SENDER[k]]
            water[SENDER[k]] = 0
            if water[RECEIVER[k]] > limit[RECEIVER[k]]:
                water[SENDER[k]] = water[RECEIVER[k]] - limit[RECEIVER[k]]
                water[RECEIVER[k]] = limit[RECEIVER[k]]
            if (water[0], water[1]) in done:
                continue
            done.add((water[0], water[1]))
            todo.put([water[0], water[1]])
            if water[0] == 0:
                result.add(water[2])
    print(*sorted(result))
    exit(0)


if __name__ == "__main__":
    main()
