import java.io.*;
import java.util.*;

public class Codechef {
    public static void main(String[] arguments) throws IOException {
        if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new FileInputStream("in.txt"));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        for (int cases = Integer.parseInt(in.readLine()); cases > 0; cases--) {
            StringTokenizer fields = new StringTokenizer(in.readLine());
            long[] v = new long[5];
            for (int index = 0; index < 5; index++) v[index] = Long.parseLong(fields.nextToken());
            long n = v[0], y1 = v[2] <= v[4] ? v[2] : n + 1 - v[2], y2 = v[2] <= v[4] ? v[4] : n + 1 - v[4];
            long met = (y1 + y2) / 2 * 2, k = (y1 + y2 - 1) / 2;
            /*HOOK*/
            if (v[1] == v[3]) out.append(met > n ? "Miron\n" : met < n ? "Slava\n" : "Draw\n");
            else if (y1 != y2 && 2 * k > n) out.append("Miron\n");
            else out.append(y2 - y1 >= 2 && 2 * (k + 1) < n ? "Slava\n" : "Draw\n");
        }
        System.out.print(out);
    }
}
