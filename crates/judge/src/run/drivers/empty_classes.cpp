// If the driver does not build with these, no solution is to blame for that.
#include <string>
#include <vector>

struct TwoCatsAndAMouse {
    std::string catchMouse(int, int) { return {}; }
};

struct RoomPairs {
    std::vector<std::string> construct(int, int, int) { return {}; }
};
