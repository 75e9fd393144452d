public class TwoCatsAndAMouse {
    static int calls;

    int step(int C, int cat, int mouse, boolean tieIsVertical) {
        int down = mouse / C - cat / C, right = mouse % C - cat % C;
        if (Math.abs(down) > Math.abs(right) || (Math.abs(down) == Math.abs(right) && tieIsVertical)) return down < 0 ? 1 : 2;
        return right < 0 ? 3 : 4;
    }

    public String catchMouse(int R, int C) throws Exception {
        System.out.println("debug " + R);
        System.err.println("case " + R + " " + C);
        if (calls++ > 0) return "the statics are not fresh";
        StringBuilder letters = new StringBuilder();
        for (int a = 0; a < R * C; a++)
            for (int b = 0; b < R * C; b++)
                for (int m = 0; m < R * C; m++)
                    if (m != a && m != b) letters.append((char) ('A' + 5 * step(C, a, m, true) + step(C, b, m, false)));
        /*HOOK*/
        return letters.toString();
    }

    public static void main(String[] arguments) { System.exit(1); }
// BEGIN CUT HERE
    this does not compile
// END CUT HERE
}
