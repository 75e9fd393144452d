# shellcheck shell=bash
# What the steps that run C on small chips share. Sourced, and leaves them in an empty folder.

root=$PWD
sources=$root/tests/chips/c
strict=(-Wall -Wextra -Werror)

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work" || exit
cc -O2 "${strict[@]}" -isystem /usr/include/simavr "$sources/simulate.c" -lsimavr -o simulate

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Takes the arguments that choose a board and a table, and writes chase.h.
bake() {
  "$GRIDBAKE" bake two-cats "$@" --lang c --name chase >chase.h 2>notes || fail "$(cat notes)"
}

flash_of() { avr-size "$1" | awk 'NR == 2 { print $1 + $2 }'; }
static_ram_of() { avr-size "$1" | awk 'NR == 2 { print $2 + $3 }'; }
