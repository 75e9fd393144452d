# shellcheck shell=bash
# The programs in tests/chips/rust print the same on an ATmega1284P, or in 32-bit wasm, as on the host.
set -euo pipefail

export CARGO_TARGET_DIR=$SHARED_TARGET RUSTC_BOOTSTRAP=1
# A lock file of its own would name our crates' versions, and so go stale with each release.
cp Cargo.lock tests/chips/rust
cd tests/chips/rust

on_host() { "$CARGO_TARGET_DIR/release/$1"; }
on_wasm() { node run.mjs "$CARGO_TARGET_DIR/wasm32-unknown-unknown/release/$1.wasm"; }
# simavr shows each line from the serial port in colour, and with a dot for its newline.
on_avr() {
  timeout 100 simavr -m atmega1284p -f 16000000 "$CARGO_TARGET_DIR/avr-none/release/$1.elf" 2>&1 >/dev/null |
    sed -e 's/\x1b\[[0-9]*m//g' -e 's/\.$//' -e '/^$/d'
}

assert_as_on_host() {
  local run=$1 program=$2 expected
  echo "$program $run"
  expected=$(on_host "$program")
  diff <(echo "$expected") <("$run" "$program")
}

cargo fmt --check
for target in "" "--target wasm32-unknown-unknown" "--target avr-none"; do
  read -ra target_options <<<"$target"
  cargo clippy --release --features heap "${target_options[@]}" -- -D warnings
done
cargo build --release --features heap

cargo build --release --target avr-none
for source in src/bin/*.rs; do
  assert_as_on_host on_avr "$(basename "$source" .rs)"
done
refusal=$(! cargo build --release --target avr-none --example too_large 2>&1)
[[ $refusal == *"too large for a 16-bit target"* ]]

# With the map reader too, which must at least compile where `usize` has 16 bits.
cargo build --release --target avr-none --features heap,gridbake/alloc --bin small_solve --bin limits
assert_as_on_host on_avr small_solve
diff <(echo end) <(on_avr limits)

cargo build --release --target wasm32-unknown-unknown --features heap --bin large_solve
assert_as_on_host on_wasm large_solve
