# shellcheck shell=bash
# Builds the playground, and drives it in Chromium.
set -euo pipefail

export CARGO_TARGET_DIR=$SHARED_TARGET
cp Cargo.lock examples/playground
cd examples/playground
cargo clippy -- -D warnings

# Our own sysroot for wasm has no `std`.
unset CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS
PATH=${WASM_RUST:+$WASM_RUST:}$PATH node build.mjs

npm install --no-package-lock --no-audit --no-fund --silent
npx eslint .
node test.mjs "$GRIDBAKE"
