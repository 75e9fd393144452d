# shellcheck shell=bash
# Where the tools that the `install-` steps provide are, or will be. Sourced by `run`.

cache=${GRIDBAKE_CI_CACHE:-$HOME/.cache/gridbake-ci}
version=$(rustc --version | cut -d' ' -f2)
installed=$(rustc --print sysroot)
mkdir -p "$cache"

export PYTHON_TOOLS=$cache/python/bin
export BARE_TARGETS="thumbv6m-none-eabi riscv32imc-unknown-none-elf wasm32-unknown-unknown"
export OTHER_SYSTEMS="x86_64-pc-windows-msvc x86_64-apple-darwin"
# The `core` and `alloc` that we compile ourselves, for targets that cannot be fetched.
export OWN_SYSROOT=$cache/sysroot-$version

# tests/chips/rust/src/platform/multiply.rs says why the chip does without `mul`.
export AVR_FLAGS="-Ctarget-cpu=atmega1284p -Ctarget-feature=-mul"
export CARGO_TARGET_AVR_NONE_RUSTFLAGS="$AVR_FLAGS --sysroot=$OWN_SYSROOT"

if command -v micromamba >/dev/null; then
  export MICROPYTHON=$cache/micropython/bin/micropython
  export OLDEST_PYTHON=$cache/python-3.10/bin/python3
  export OLDEST_RUST=$cache/rust-1.85/bin
  export COMMAND_RUST=$cache/rust-1.89/bin
  export RUST_SOURCES=$cache/rust-src-$version
  for target in $BARE_TARGETS; do
    variable=CARGO_TARGET_${target//-/_}_RUSTFLAGS
    [ -d "$installed/lib/rustlib/$target" ] || export "${variable^^}=--sysroot=$OWN_SYSROOT"
  done
  # The playground needs wasm's `std` too.
  [ -d "$installed/lib/rustlib/wasm32-unknown-unknown" ] || export WASM_RUST=$cache/rust-wasm/bin
else
  OLDEST_RUST=${installed%/*}/1.85-$(rustc --print host-tuple)/bin
  COMMAND_RUST=${OLDEST_RUST/1.85/1.89}
  export OLDEST_RUST COMMAND_RUST RUST_SOURCES=$installed
fi
