// The example, played on stdin and stdout.
#include "host.h"

#include "arduino.ino"

int main()
{
    for (setup();;) loop();
}
