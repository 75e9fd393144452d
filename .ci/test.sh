# shellcheck shell=bash
# The README's test command, and then the tests that it leaves out.
set -euo pipefail

cargo test
cargo test --tests -- --ignored

# The workspace turns every feature on, so the library is also tested without `simd` and `parallel`.
cargo test -p gridbake --no-default-features
cargo test -p gridbake --no-default-features --features alloc --test library
