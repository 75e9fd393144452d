// <math.h> declares the Bessel functions y0 and y1, which solutions like as names for globals.
#define y0 gridbake_y0
#define y1 gridbake_y1
#include <math.h>
#undef y0
#undef y1
