#include <bits/stdc++.h>
using namespace std;
#define int long long

int y1, calls;

class TwoCatsAndAMouse {
    char large_member[100 << 20];

    int step(int C, int cat, int mouse, bool tie_is_vertical) {
        int down = mouse / C - cat / C, right = mouse % C - cat % C;
        if (abs(down) > abs(right) || (abs(down) == abs(right) && tie_is_vertical)) return down < 0 ? 1 : 2;
        return right < 0 ? 3 : 4;
    }

public:
    string catchMouse(int R, int C) {
        cout << "debug " << R << endl;
        cerr << "case " << R << " " << C << endl;
        if (calls++ || large_member[12345]++) return "the process is not fresh";
        string letters;
        for (int a = 0; a < R * C; a++)
            for (int b = 0; b < R * C; b++)
                for (int m = 0; m < R * C; m++)
                    if (m != a && m != b) letters += 'A' + 5 * step(C, a, m, true) + step(C, b, m, false);
        /*HOOK*/
        return letters;
    }
// BEGIN CUT HERE
    this does not compile
// END CUT HERE
};

signed main() { return 1; }
// BEGIN CUT HERE
nor does this
