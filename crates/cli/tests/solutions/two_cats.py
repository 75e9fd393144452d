import sys

calls = []


class TwoCatsAndAMouse:
    def catchMouse(self, R, C):
        def step(cat, mouse, tie_is_vertical):
            down, right = mouse // C - cat // C, mouse % C - cat % C
            if abs(down) > abs(right) or (abs(down) == abs(right) and tie_is_vertical):
                return 1 if down < 0 else 2
            return 3 if right < 0 else 4

        print("debug", R)
        print("case", R, C, file=sys.stderr)
        calls.append(R)
        if len(calls) > 1:
            return "the process is not fresh"
        cells = range(R * C)
        letters = "".join(chr(65 + 5 * step(a, m, True) + step(b, m, False))
                          for a in cells for b in cells for m in cells if m not in (a, b))
        pass  # HOOK
        return letters


if __name__ == "__main__":
    sys.exit(1)
# BEGIN CUT HERE
this does not compile!
