# shellcheck shell=bash
# Installs the other toolchains and targets that paths.sh names.
set -euo pipefail

{ cargo fmt --version && cargo clippy --version; } &>/dev/null || rustup component add rustfmt clippy

# Takes a folder, and then the packages that fill it.
from_conda() {
  [ -d "$1/lib" ] || micromamba create -qy --override-channels -c conda-forge -p "$@"
}

# Takes a target and its flags, and compiles its `core` and `alloc` into our own sysroot.
compile_target() {
  local target=$1 flags=${2:-} work
  [ ! -d "$OWN_SYSROOT/lib/rustlib/$target" ] || return 0
  work=$(mktemp -d)
  cargo new -q --lib --vcs none "$work/empty"
  echo '#![no_std]' >"$work/empty/src/lib.rs"
  env -C "$work/empty" RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Cembed-bitcode=yes $flags" CARGO_TARGET_DIR="$work/out" \
    __CARGO_TESTS_ONLY_SRC_ROOT="$RUST_SOURCES/lib/rustlib/src/rust/library" \
    cargo build -q --release --target "$target" -Zbuild-std=core,alloc -Zbuild-std-features=compiler-builtins-mem
  mkdir -p "$work/$target/lib" "$OWN_SYSROOT/lib/rustlib"
  find "$work/out/$target/release/deps" -name 'lib*' ! -name 'libempty*' -exec cp -t "$work/$target/lib" {} +
  mv "$work/$target" "$OWN_SYSROOT/lib/rustlib/"
  rm -r "$work"
}

if command -v micromamba >/dev/null; then
  from_conda "${OLDEST_RUST%/bin}" rust=1.85
  # shellcheck disable=SC2046,SC2086
  from_conda "${COMMAND_RUST%/bin}" rust=1.89 $(printf 'rust-std-%s=1.89 ' $OTHER_SYSTEMS)
  [ -x "$MICROPYTHON" ] || from_conda "${MICROPYTHON%/bin/*}" micropython
  from_conda "${OLDEST_PYTHON%/bin/*}" python=3.10
  from_conda "$RUST_SOURCES" --no-deps "rust-src=$(rustc --version | cut -d' ' -f2)"
  [ -z "${WASM_RUST:-}" ] || from_conda "${WASM_RUST%/bin}" rust=1.96 rust-std-wasm32-unknown-unknown=1.96
  for target in $BARE_TARGETS; do
    [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || compile_target "$target"
  done
else
  rustup toolchain install --profile minimal 1.85
  rustup toolchain install --profile minimal 1.89 --target "${OTHER_SYSTEMS// /,}"
  rustup component add rust-src
  # shellcheck disable=SC2086
  rustup target add $BARE_TARGETS
fi
compile_target avr-none "$AVR_FLAGS -Copt-level=s"
