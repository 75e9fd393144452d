# shellcheck shell=bash
# The programs written against each release still build and run, with each feature alone.
# They are not linted, since they may never be edited.
set -euo pipefail

root=$PWD
export CARGO_TARGET_DIR=$SHARED_TARGET

for program in "$root"/tests/kept/api-*/; do
  cd "$program"
  # A lock file of its own would name our crates' versions, and so go stale with each release.
  cp "$root/Cargo.lock" .
  for features in "" default alloc std simd parallel map-files $(grep -oE '^(solver|tiled)' Cargo.toml); do
    cargo run --no-default-features --features "$features"
  done
done
