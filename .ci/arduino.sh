# shellcheck shell=bash
# Builds the Arduino example, plays it on a simulated Uno, and holds it to its budgets.
set -euo pipefail

most_flash=$((24 * 1024))
most_cycles=5000

# shellcheck source=.ci/c-tools.sh
source .ci/c-tools.sh
cp "$root"/examples/arduino/{arduino.ino,maze.txt,README.md} "$sources"/arduino/{host.h,keys.txt} .
readme_arguments=$(sed -n 's/^gridbake //p' README.md)
eval "\"\$GRIDBAKE\" $readme_arguments"

# With the flags of the core's platform.txt. Debian's core needs DECIMAL_DIG, which C++ lacks here.
arduino=/usr/share/arduino/hardware/arduino/avr
core=$arduino/cores/arduino
uno=(avr-gcc -mmcu=atmega328p -Os -flto -ffunction-sections -fdata-sections -DF_CPU=16000000L
  -DARDUINO=10807 -I "$core" -I "$arduino/variants/standard")
cpp=(-std=gnu++11 -fno-exceptions -fno-threadsafe-statics -DDECIMAL_DIG=__DECIMAL_DIG__)
"${uno[@]}" -std=gnu11 -c "$core"/*.c
"${uno[@]}" "${cpp[@]}" -c "$core"/*.cpp
avr-gcc-ar rcs core.a ./*.o
"${uno[@]}" "${cpp[@]}" "${strict[@]}" -include Arduino.h -xc++ -c arduino.ino -o sketch.o
"${uno[@]}" -Wl,--gc-sections sketch.o core.a -o sketch.elf

flash=$(flash_of sketch.elf)
echo "the sketch takes $flash bytes of flash and $(static_ram_of sketch.elf) of static RAM"
[ "$flash" -le $most_flash ] || fail "the sketch may take $most_flash bytes of flash"

"$GRIDBAKE" bake two-cats --map maze.txt --wrap --side mouse --lang c --name perfect --output perfect.h
cc "${strict[@]}" -I. "$sources/arduino/best_keys.c" -o best_keys
{ echo n && ./best_keys; } >>keys.txt || fail "a perfect mouse gets away from the book"
c++ "${strict[@]}" -include host.h -xc++ arduino.ino -o host
./host <keys.txt >host.txt
./simulate atmega328p sketch.elf <keys.txt >uno.txt
diff host.txt uno.txt || fail "the Uno plays another game than the host"
longest=$(sed -n 's/.*perfect mouse lasts \([0-9]*\) turns.*/\1/p' README.md)
ending=$(tail -2 uno.txt)
[[ $ending == "Caught! Turns: $longest "* ]] || fail "a perfect mouse should last $longest turns: $ending"

avr-gcc -mmcu=atmega328p -std=c99 -Os "${strict[@]}" -I. "$sources"/{table,arduino/cycles}.c -o cycles.elf
cycles=$(./simulate atmega328p cycles.elf)
echo "a book's move takes at most $cycles cycles"
((0 < cycles && cycles <= most_cycles)) || fail "a book's move may take $most_cycles cycles"
