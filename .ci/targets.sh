# shellcheck shell=bash
# Each feature set of the library, its bare-metal targets, and the oldest Rust.
set -euo pipefail

for features in "" solver alloc std simd parallel; do
  cargo clippy -p gridbake --no-default-features --features "$features" -- -D warnings
done
# A check would miss errors in generic constants.
oldest() { PATH=$OLDEST_RUST:$PATH cargo build --locked --target-dir target/oldest "$@"; }
oldest -p gridbake --no-default-features
oldest -p gridbake -p gridbake-build --features gridbake/simd,gridbake/parallel

cargo clippy -p gridbake-build --no-default-features -- -D warnings

for target in $BARE_TARGETS; do
  cargo build -p gridbake --no-default-features --target "$target"
  cargo build -p gridbake --no-default-features --features alloc --target "$target"
done
