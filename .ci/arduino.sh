# shellcheck shell=bash
# Builds the Arduino example, plays it on a simulated Uno, and holds it to its budgets.
set -euo pipefail

most_flash=$((18 * 1024))
most_ram=1024
most_header_code=$((7 * 512))
most_header_ram=16
most_hunt_cycles=16000
most_book_cycles=10000
# A replay may never be interrupted at its deepest. The core's handlers do not nest, and the
# largest takes under this much stack.
interrupt_stack=32

# shellcheck source=.ci/c-tools.sh
source .ci/c-tools.sh

# Takes what is measured, how much it takes, and how much it may.
hold() {
  echo "$1: $2, of at most $3"
  ((0 < $2 && $2 <= $3)) || fail "$1 should be from 1 to $3"
}

# Types a file of keys on the host and on the Uno, and looks for a line in the last picture.
replay() {
  local keys=$1 ending=$2
  ./host <"$keys" >host.txt
  ./simulate atmega328p sketch.elf stack.txt <"$keys" >uno.txt
  cat stack.txt >>stacks.txt
  diff host.txt uno.txt || fail "with $keys, the Uno plays another game than the host"
  [[ $(tail -2 uno.txt) == *"$ending"* ]] || fail "$keys should end in '$ending': $(tail -2 uno.txt)"
}

# Times the table in chase.h.
measure_cycles() {
  "${alone[@]}" "$sources"/{table,arduino/cycles}.c -o cycles.elf
  ./simulate atmega328p cycles.elf >cycles.txt
}

# Adds up the sections of table.o whose names match a pattern.
bytes_in() { avr-size -A table.o | awk -v names="$1" '$1 ~ names { sum += $2 } END { print sum + 0 }'; }

cp "$root"/examples/arduino/{arduino.ino,level*.txt,README.md} "$sources/arduino/keys.txt" .
readme_arguments=$(sed -n 's/^gridbake //p' README.md)
eval "\"\$GRIDBAKE\" $readme_arguments" 2>notes || fail "$(cat notes)"
if grep '^warning' notes; then fail "two cats should always win on every level"; fi
cmp chase.h "$root/examples/arduino/chase.h" || fail "chase.h is stale: bake it again as its README says"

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
hold "the sketch's bytes of flash" "$(flash_of sketch.elf)" $most_flash

c++ "${strict[@]}" -I. "$sources/arduino/host.cpp" -o host
c++ -O2 "${strict[@]}" -I. "$sources/arduino/bot.cpp" -o bot

./bot results | tee results.txt
if grep -Fxvf README.md results.txt; then fail "the README lacks these results of the bot's"; fi
read -r easy normal hard < <(awk '{ printf "%d ", $(NF - 1) } END { print "" }' results.txt)
((easy > 2 * normal && normal > 2 * hard)) || fail "each difficulty should halve the bot's wins"

# In lines that fit the Uno's serial buffer.
./bot win 3 | fold -w 60 >won.txt
./bot lose 3 | fold -w 60 >lost.txt
replay won.txt "You win!"
replay lost.txt "Game over."
# A new game, stray keys, a wall, a den, a pellet, an eaten cat, and keys typed ahead of a capture.
replay keys.txt "Lives: 2  Crumbs left: 37  Score: 47"

static_ram=$(static_ram_of sketch.elf)
stack=$(sort -n stacks.txt | tail -1)
echo "the sketch has $static_ram bytes of static RAM, and its stack reached $stack"
hold "the sketch's bytes of RAM" $((static_ram + stack + interrupt_stack)) $most_ram

alone=(avr-gcc -mmcu=atmega328p -std=c99 -Os "${strict[@]}" -I.)
"${alone[@]}" -c "$sources/table.c" -o table.o
hold "the header's bytes of code" "$(bytes_in '^[.]text')" $most_header_code
hold "the header's bytes of static RAM" "$(bytes_in '^[.](data|rodata|bss)')" $most_header_ram

measure_cycles
for level in 1 2 3; do
  read -r _ at_home on_trail off_trail < <(grep "^$level " cycles.txt) || fail "level $level was not timed"
  hold "level $level, cycles of a hunt's move at home" "$at_home" $most_hunt_cycles
  hold "level $level, cycles of a hunt's move on the trail" "$on_trail" $most_hunt_cycles
  hold "level $level, cycles of a hunt's move off the trail" "$off_trail" $most_hunt_cycles
done

bake --map "$sources/maze.txt" --wrap --book --start '1,14 1,16 13,15'
measure_cycles
hold "cycles of a book's move" "$(cat cycles.txt)" $most_book_cycles
