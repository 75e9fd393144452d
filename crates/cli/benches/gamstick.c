/* The baseline: gamstick as a contestant writes it in C. */
#include <stdio.h>

int main(void)
{
    int cases;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0) {
        long long n, x1, y1, x2, y2;
        if (scanf("%lld %lld %lld %lld %lld", &n, &x1, &y1, &x2, &y2) != 5) return 1;
        if (y1 > y2) {
            y1 = n + 1 - y1;
            y2 = n + 1 - y2;
        }
        long long met = (y1 + y2) / 2 * 2, k = (y1 + y2 - 1) / 2;
        if (x1 == x2) puts(met > n ? "Miron" : met < n ? "Slava" : "Draw");
        else if (y1 != y2 && 2 * k > n) puts("Miron");
        else if (y2 - y1 >= 2 && 2 * (k + 1) < n) puts("Slava");
        else puts("Draw");
    }
    return 0;
}
