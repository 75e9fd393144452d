#include <cstdio>

typedef long long number;

int main() {
    int cases;
    scanf("%d", &cases);
    for (int index = 0; index < cases; index++) {
        number n, x1, y1, x2, y2;
        scanf("%lld %lld %lld %lld %lld", &n, &x1, &y1, &x2, &y2);
        if (y1 > y2) y1 = n + 1 - y1, y2 = n + 1 - y2;
        number met = (y1 + y2) / 2 * 2, k = (y1 + y2 - 1) / 2;
        /*HOOK*/
        if (x1 == x2) puts(met > n ? "Miron" : met < n ? "Slava" : "Draw");
        else if (y1 != y2 && 2 * k > n) puts("Miron");
        else puts(y2 - y1 >= 2 && 2 * (k + 1) < n ? "Slava" : "Draw");
    }
}
