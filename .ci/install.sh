# shellcheck shell=bash
# Installs what is missing, and exports what the steps need to find it. Sourced by `run`.

mkdir -p "$GRIDBAKE_CI_CACHE"

missing=()
for need in cc:gcc g++:g++ javac:default-jdk-headless python3:python3 node:nodejs npm:npm chromium:chromium git:git nm:binutils \
  qemu-system-arm:qemu-system-arm mypy:mypy shellcheck:shellcheck; do
  "${need%%:*}" --version &>/dev/null || missing+=("${need#*:}")
done
# Most of these are headers and libraries, with no command to try.
for package in gcc-avr avr-libc simavr libsimavr-dev libelf-dev arduino-core-avr cc65 sdcc; do
  [ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
done
python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
if [ ${#missing[@]} -gt 0 ]; then
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
fi
{ cargo fmt --version && cargo clippy --version; } &>/dev/null || rustup component add rustfmt clippy

export PYTHON_TOOLS=$GRIDBAKE_CI_CACHE/python/bin
if [ ! -x "$PYTHON_TOOLS/ruff" ]; then
  python3 -m venv "${PYTHON_TOOLS%/bin}"
  "$PYTHON_TOOLS/pip" install -q --disable-pip-version-check 'z3-solver>=4.13,<5' 'ruff>=0.12,<0.15'
fi

has_conda() { command -v micromamba >/dev/null; }
from_conda() { micromamba create -qy --override-channels -c conda-forge -p "$@"; }

# The oldest Rust that the library supports.
if has_conda; then
  export OLDEST_RUST=$GRIDBAKE_CI_CACHE/rust-1.85/bin
  [ -x "$OLDEST_RUST/cargo" ] || from_conda "${OLDEST_RUST%/bin}" rust=1.85
else
  rustup toolchain install --profile minimal 1.85
  OLDEST_RUST=$(dirname "$(rustup which --toolchain 1.85 cargo)")
  export OLDEST_RUST
fi

# The source of `core` and `alloc`, for targets that do not come compiled.
version=$(rustc --version | cut -d' ' -f2)
if has_conda; then
  sources=$GRIDBAKE_CI_CACHE/rust-src-$version
  [ -d "$sources/lib" ] || from_conda "$sources" --no-deps "rust-src=$version"
else
  sources=$(rustc --print sysroot)
  [ -d "$sources/lib/rustlib/src/rust/library" ] || rustup component add rust-src
fi
export RUST_SOURCES=$sources/lib/rustlib/src/rust/library

# Where rustup cannot fetch a target, compile its `core` and `alloc` into a sysroot of our own.
sysroot=$GRIDBAKE_CI_CACHE/sysroot-$version
compile_target() {
  local target=$1 work
  work=$(mktemp -d)
  cargo new -q --lib --vcs none "$work/empty"
  echo '#![no_std]' >"$work/empty/src/lib.rs"
  env -C "$work/empty" RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Cembed-bitcode=yes CARGO_TARGET_DIR="$work/out" \
    __CARGO_TESTS_ONLY_SRC_ROOT="$RUST_SOURCES" \
    cargo build -q --release --target "$target" -Zbuild-std=core,alloc -Zbuild-std-features=compiler-builtins-mem
  mkdir -p "$work/$target/lib" "$sysroot/lib/rustlib"
  find "$work/out/$target/release/deps" -name 'lib*' ! -name 'libempty*' -exec cp -t "$work/$target/lib" {} +
  mv "$work/$target" "$sysroot/lib/rustlib/"
  rm -r "$work"
}

export BARE_TARGETS="thumbv6m-none-eabi riscv32imc-unknown-none-elf wasm32-unknown-unknown"
for target in $BARE_TARGETS; do
  if [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]; then
    continue
  elif has_conda; then
    [ -d "$sysroot/lib/rustlib/$target" ] || compile_target "$target"
    variable=CARGO_TARGET_${target//-/_}_RUSTFLAGS
    export "${variable^^}=--sysroot=$sysroot"
  else
    rustup target add "$target"
  fi
done

# The playground needs wasm's `std` too.
if has_conda && [ ! -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; then
  export WASM_RUST=$GRIDBAKE_CI_CACHE/rust-wasm/bin
  [ -x "$WASM_RUST/cargo" ] || from_conda "${WASM_RUST%/bin}" rust=1.96 rust-std-wasm32-unknown-unknown=1.96
fi
