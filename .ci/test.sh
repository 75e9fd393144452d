# shellcheck shell=bash
# The README's test command.
set -euo pipefail

cargo test

# The workspace turns every feature on, so the library is also tested without `simd` and `parallel`.
# Only the solver has other code then.
cargo test -p gridbake --no-default-features
cargo test -p gridbake --no-default-features --features alloc --test library solver::
