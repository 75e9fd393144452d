#define CHASE_IMPLEMENTATION
#include "chase.h"
