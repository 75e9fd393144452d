# shellcheck shell=bash
# The tests that need more than Rust, or build another crate.
set -euo pipefail

cargo test --tests -- --ignored
