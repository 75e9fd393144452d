# shellcheck shell=bash
# Builds and runs the examples, and holds the firmware to its budgets.
set -euo pipefail

root=$PWD
baked=$("$GRIDBAKE" bake two-cats --map examples/firmware/levels/maze.txt --wrap --packed --lang rust 2>&1 >/dev/null)
maze_bytes=$(sed -n 's/.*takes \([0-9]*\) bytes.*/\1/p' <<<"$baked")
export CARGO_TARGET_DIR=$SHARED_TARGET

cd "$root/examples/level"
cargo clippy --locked --all-targets -- -D warnings
cargo test
cargo build
# Takes a terminal's columns and rows, and prints what the game writes to it in a second.
screen() {
  (sleep 1 && printf q) | timeout 60 script -qec "stty cols $1 rows $2; '$CARGO_TARGET_DIR/debug/level'" /dev/null
}
[ "$(screen 34 16 | grep -ao "Press an arrow key" | wc -l)" = 1 ]
[[ $(screen 80 15) == *"The terminal is too small"* ]]

cd "$root/examples/wasm"
cargo clippy --locked --release --target wasm32-unknown-unknown -- -D warnings
cargo build --release --target wasm32-unknown-unknown
node play.mjs "$CARGO_TARGET_DIR/wasm32-unknown-unknown/release/chase.wasm"

cd "$root/examples/firmware"
# For one build, optimising the baker takes longer than it saves.
export CARGO_PROFILE_RELEASE_BUILD_OVERRIDE_OPT_LEVEL=0
cargo clippy --locked --release --workspace -- -D warnings
cargo build --release --workspace
for program in play distances plans maze; do
  timeout 300 cargo run --release --bin "$program" </dev/null
done
python3 -B "$root/.ci/budgets.py" "$CARGO_TARGET_DIR/thumbv6m-none-eabi/release" "$maze_bytes"
