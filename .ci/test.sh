# shellcheck shell=bash
# The README's test command, and then the tests that it leaves out.
set -euo pipefail

cargo test
cargo test --tests -- --ignored

# The workspace turns every feature on, so the library is tested alone too.
cargo test -p gridbake --no-default-features
cargo test -p gridbake --no-default-features --features alloc --test library
cargo test -p gridbake --features simd --test library solver
cargo test -p gridbake --features parallel --test library solver
