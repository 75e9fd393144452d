package contest;

public class RoomPairs {
    int R, C, whole, singles;
    boolean skipped;

    int room(int r, int c) {
        if (r < 0 || c < 0 || r >= R || c >= C) return -1;
        int cell = R < C ? c * R + r : r * C + c;
        if (skipped && whole > 0 && cell == 1) return 0;
        return cell < singles || (skipped && whole == 0 && cell == R * C - 1) ? cell : singles;
    }

    public String[] construct(int rows, int cols, int N) {
        R = rows;
        C = cols;
        if (R == 2 && C == 2 && N == 2) return new String[0];
        int width = Math.min(R, C), strips = Math.max(R, C), rest = N % (2 * width - 1);
        whole = N / (2 * width - 1);
        skipped = whole < strips - 1 && rest > 0 && rest % 2 == 0;
        singles = whole * width + (whole == strips - 1 ? rest : (rest + 1) / 2 + (skipped && whole > 0 ? 1 : 0));
        String[] plan = new String[2 * R + 1];
        for (int y = 0; y < plan.length; y++) {
            StringBuilder line = new StringBuilder();
            for (int r = y / 2, c = 0; c <= C; c++) {
                if (y % 2 == 0) line.append('+').append(room(r, c) != room(r - 1, c) ? '-' : ' ');
                else line.append(room(r, c) != room(r, c - 1) ? '|' : ' ').append(' ');
            }
            plan[y] = line.substring(0, 2 * C + 1);
        }
        /*HOOK*/
        return plan;
    }
}
