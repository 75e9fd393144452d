# shellcheck shell=bash
# Each kind of C header answers on 8-bit chips as on the host, or says that it is too large.
set -euo pipefail
shopt -s inherit_errexit

# shellcheck source=.ci/c-tools.sh
source .ci/c-tools.sh
cp "$sources"/{level,maze}.txt .
cp "$root/examples/firmware/levels/maze.txt" firmware.txt
printf '%s\n' .#...#. ....... .#.#.#. '#.....#' >tunnels.txt
printf '%s\n' +-+-+-+-+ '|       |' '+ +-+-+ +' '|   |   |' '+-+ + +-+' '|       |' +-+-+-+-+ >thin.txt
sed '4s/.*/| | |   |/' thin.txt >flawed.txt
# Columns that take two bytes.
printf '%0300d%s\n' 0 ... 0 .#. 0 ... | tr 0 '#' >wide.txt

# Each row has the chips that run a header, the calls that it has, and how it is baked.
small="atmega328p c64 sdcc esp8266"
kinds=(
  "$small|moves|4 5"
  "$small|moves distance mouse_move|--map level.txt --wrap --distances"
  "$small|moves|--map level.txt --wrap --packed"
  "$small|moves|--map wide.txt"
  "$small|moves|8 8 --packed"
  "$small|moves start|--map level.txt --wrap --book --start '0,0 0,1 3,4' --start '2,0 2,5'"
  "$small|moves start|8 8 --book --start '0,0 7,7'"
  "$small|moves start|--map wide.txt --book --start '0,300 0,301 2,302'"
  "$small atmega2560|moves start|--map maze.txt --wrap --book --start '1,14 1,16 13,15'"
  "$small|hunt start|6 7 --hunt --start '0,0 3,4'"
  # Mirrors: of odd width with tunnels, of even width with thin walls, and then one with a flaw.
  "$small|hunt start|--map tunnels.txt --wrap --hunt"
  "$small|hunt start levels|--map thin.txt --map flawed.txt --hunt --start 0 5"
  "$small|hunt start|--map wide.txt --hunt --start '0,300 2,302'"
  "$small atmega2560|hunt start levels|--map level.txt --map maze.txt --wrap --hunt --start 0 1"
  "$small|mouse_move|--map level.txt --wrap --side mouse"
  "$small|mouse_move|8 8 --side mouse"
  # More than one array, and then more than near reads reach.
  "atmega644 c64 sdcc|moves|3 11"
  "atmega1284p|moves|6 7"
  "atmega2560|moves distance mouse_move|6 7 --distances"
  "atmega2560|moves|--map firmware.txt --wrap --packed"
  "atmega2560|mouse_move|--map maze.txt --wrap --side mouse"
  # As strings.
  "esp8266|moves|8 9"
)

host_checksum() {
  cc -O1 -std=c99 -pedantic "${strict[@]}" "${flags[@]}" "$@" "$sources"/{table,checksum}.c -o host
  ./host
}

# With the warnings that firmware is often built with, which only the header must pass.
check_conversions() {
  "$@" -std=c99 -Wconversion "${strict[@]}" -I. -c "$sources/table.c" -o strict.o
}

check_avr() {
  local chip=$1 compile=(avr-gcc "-mmcu=$1" -pedantic "${strict[@]}" "${flags[@]}")
  check_conversions "${compile[@]}" -O0
  "${compile[@]}" -std=c99 -Os "$sources"/{table,checksum}.c -o c.elf
  # As the Arduino IDE compiles.
  "${compile[@]}" -xc++ -std=gnu++11 -Os -flto -Wl,--gc-sections "$sources"/{table,checksum}.c -o c++.elf
  for program in c.elf c++.elf; do
    [ "$(static_ram_of $program)" -le "$most_ram" ] || fail "$program takes static RAM on $chip"
    [ "$(./simulate "$chip" $program)" = "$expected" ] || fail "$program answers otherwise on $chip"
  done
}

# Compiled for the Commodore 64, and so for its character set, but linked for the simulator.
check_c64() {
  for optimise in "" -Oirs; do
    for file in table checksum; do
      cc65 -t c64 $optimise -W error "${flags[@]}" "$sources/$file.c" -o $file.s
      ca65 -t c64 $file.s
    done
    ld65 -t sim6502 -o c64 table.o checksum.o sim6502.lib
    [ "$(sim65 -x 4000000000 c64)" = "$expected" ] || fail "cc65 $optimise answers otherwise"
  done
}

check_sdcc() {
  for port in -mz80 "-mmcs51 --model-large" -mstm8; do
    # shellcheck disable=SC2086
    sdcc $port --std-c99 --Werror -I. -c "$sources/table.c"
  done
}

# There is no simulator for it. Its constants would land in RAM, and its flash reads only as words.
check_esp8266() {
  xtensa-lx106-elf-gcc -std=c99 -pedantic -Os -ffreestanding "${strict[@]}" -I. -c "$sources/table.c" -o esp.o
  in_ram=$(xtensa-lx106-elf-size -A esp.o | awk '/^\.(rodata|data|bss)/ { sum += $2 } END { print sum + 0 }')
  [ "$in_ram" -le "$most_ram" ] || fail "an ESP8266 would have $in_ram bytes in RAM"
  code=$(xtensa-lx106-elf-objdump -d -j .text esp.o)
  [[ $code == *l32i* && $code != *l8ui* ]] || fail "an ESP8266 would read single bytes"
  # The host runs the same reads.
  [ "$(host_checksum -D__XTENSA_CALL0_ABI__)" = "$expected" ] || fail "an ESP8266's reads answer otherwise"
}

# Its linker script copies all other constants to 512 KiB of RAM.
link_for_teensy() {
  check_conversions clang --target=thumbv7em-none-eabihf -ffreestanding -Os "$@"
  "$(rustc --print target-libdir)/../bin/rust-lld" -flavor gnu -T "$sources/teensy.ld" -e chase_moves strict.o -o teensy.elf
}

# Takes a compiler's command, which must stop with one error that gives the cure.
assert_too_large() {
  if "$@" -I. "$sources/table.c" 2>errors; then fail "$1 takes a table that is too large"; fi
  grep -q 'bytes of table are too many.*as a book' errors || fail "$1 does not say why: $(head errors)"
  [ "$(grep -ci 'error:' errors)" = 1 ] || fail "$1 buries the reason: $(head errors)"
  if grep -i 'error:.*too many.*[a-z,]  ' errors; then fail "$1 shows a run of spaces"; fi
}

for kind in "${kinds[@]}"; do
  IFS='|' read -r chips calls recipe <<<"$kind"
  echo "$recipe: $chips"
  eval "bake $recipe"
  flags=(-I.)
  most_ram=0
  [[ $calls != *levels* ]] || most_ram=16
  for call in $calls; do flags+=("-DHAS_$call"); done
  expected=$(host_checksum)
  check_conversions cc
  check_conversions clang
  for chip in $chips; do
    case $chip in
      atmega*) check_avr "$chip" ;;
      *) "check_$chip" ;;
    esac
  done
done

echo "a Teensy 4 keeps a table of over 512 KiB in flash"
bake 9 10
link_for_teensy -D__IMXRT1062__ -DTEENSYDUINO=159
if link_for_teensy 2>errors; then fail "the table should be too large for a Teensy's RAM"; fi
grep -q "region 'RAM'" errors || fail "$(head errors)"

echo "tables that are too large"
bake 3 11
assert_too_large avr-gcc -mmcu=atmega328p -c
# avr-libc has no flash size for a whole family of chips.
avr-gcc -mmcu=avr5 -w -I. -c "$sources/table.c" || fail "an AVR of unknown size refuses a table"
bake 6 7
assert_too_large avr-gcc -mmcu=atmega644 -c
assert_too_large cc65 -t c64 -o table.s
assert_too_large sdcc -mz80 -c
bake 8 8 --distances
assert_too_large avr-gcc -mmcu=atmega2560 -c
assert_too_large cc65 -t c64 -o table.s
