#include <string>
#include <vector>

#ifndef ONLINE_JUDGE
#include "my_debug.h"
#endif

int fork[2];
// CUT begin
this does not compile
// CUT end

struct RoomPairs {
    std::vector<std::string> construct(int R, int C, int N) {
        if (R == 2 && C == 2 && N == 2) return {};
        int width = R < C ? R : C, strips = R + C - width, whole = N / (2 * width - 1), rest = N % (2 * width - 1);
        bool skipped = whole < strips - 1 && rest > 0 && rest % 2 == 0;
        int singles = whole * width + (whole == strips - 1 ? rest : (rest + 1) / 2 + (skipped && whole > 0));
        auto room = [&](int r, int c) {
            if (r < 0 || c < 0 || r >= R || c >= C) return -1;
            int cell = R < C ? c * R + r : r * C + c;
            if (skipped && whole > 0 && cell == 1) return 0;
            return cell < singles || (skipped && whole == 0 && cell == R * C - 1) ? cell : singles;
        };
        std::vector<std::string> plan(2 * R + 1, std::string(2 * C + 1, ' '));
        for (int r = 0; r <= R; r++)
            for (int c = 0; c <= C; c++) {
                plan[2 * r][2 * c] = '+';
                if (c < C && room(r, c) != room(r - 1, c)) plan[2 * r][2 * c + 1] = '-';
                if (r < R && room(r, c) != room(r, c - 1)) plan[2 * r + 1][2 * c] = '|';
            }
        /*HOOK*/
        return plan;
    }
};
