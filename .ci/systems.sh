# shellcheck shell=bash
# The command compiles without warnings for Linux, Windows and macOS, on its oldest Rust.
set -euo pipefail

export PATH=$COMMAND_RUST:$PATH RUSTFLAGS="-D warnings"
for target in $(rustc --print host-tuple) $OTHER_SYSTEMS; do
  cargo check --locked --target-dir target/systems -p gridbake-cli --target "$target"
done
