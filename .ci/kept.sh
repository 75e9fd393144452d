# shellcheck shell=bash
# The programs written against each release still build and run, with each feature alone.
set -euo pipefail

root=$PWD
export CARGO_TARGET_DIR=$root/target/kept

for program in "$root"/tests/kept/api-*/; do
  cd "$program"
  # A lock file of its own would name our crates' versions, and so go stale with each release.
  cp "$root/Cargo.lock" .
  cargo fmt --check
  cargo clippy --all-features -- -D warnings
  for features in "" default alloc std simd parallel map-files; do
    cargo run --no-default-features --features "$features"
  done
done
