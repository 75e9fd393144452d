# shellcheck shell=bash
# Each feature set of the library, its bare-metal targets, and the oldest Rust.
set -euo pipefail

for features in "" alloc std simd parallel simd,parallel; do
  library=(-p gridbake --no-default-features --features "$features")
  cargo clippy "${library[@]}" -- -D warnings
  PATH=$OLDEST_RUST:$PATH cargo build "${library[@]}" --locked --target-dir target/oldest
done
PATH=$OLDEST_RUST:$PATH cargo build -p gridbake-build --locked --target-dir target/oldest

cargo clippy -p gridbake-build --no-default-features --features tiled -- -D warnings

for target in $BARE_TARGETS; do
  cargo build -p gridbake --no-default-features --target "$target"
  cargo build -p gridbake --no-default-features --features alloc --target "$target"
done
