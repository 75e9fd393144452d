def main():
    for _ in range(int(input())):
        n, x1, y1, x2, y2 = map(int, input().split())
        if y1 > y2:
            y1, y2 = n + 1 - y1, n + 1 - y2
        met, k = (y1 + y2) // 2 * 2, (y1 + y2 - 1) // 2
        pass  # HOOK
        if x1 == x2:
            print("Miron" if met > n else "Slava" if met < n else "Draw")
        elif y1 != y2 and 2 * k > n:
            print("Miron")
        else:
            print("Slava" if y2 - y1 >= 2 and 2 * (k + 1) < n else "Draw")


if __name__ == "__main__":
    main()
