# shellcheck shell=bash
# Installs the command and uses the library as others would: from the packages, and from git.
set -euo pipefail

root=$PWD
work=$(mktemp -d)/"with spaces"
trap 'chmod -R u+w "$work"; rm -r "${work%/*}"' EXIT
mkdir -p "$work/crates"
# The published strategy for 2x2.
expected=UKOKCUEUKCKPNKPKPDEUFUFJUFBFPDPBFIFP

# Not verified here, since every package is built below.
cargo package --workspace --locked --allow-dirty --no-verify --target-dir "$work/packaging"
cd "$work"
# The tests then find the command's dependencies built.
export CARGO_TARGET_DIR=$root/target

# Takes where a crate gets the library.
assert_usable() {
  rm -rf user
  cargo new --vcs none user
  echo "gridbake = $1" >>user/Cargo.toml
  cp "$root/Cargo.lock" user
  echo 'fn main() { println!("{}", gridbake::two_cats::lookup(2, 2).unwrap()); }' >user/src/main.rs
  [ "$(cd user && cargo run)" = "$expected" ]
  tree=$(cd user && cargo tree --prefix none)
  if grep -E '^(syn|clap|rayon|serde|pulp|encoding_rs)' <<<"$tree"; then
    echo "the library's users must not have to build those"
    exit 1
  fi
}

assert_usable "{ git = \"file://$root\" }"

mkdir .cargo
echo "[patch.crates-io]" >.cargo/config.toml
for package in packaging/package/*.crate; do
  name=$(basename "${package%-*}")
  mkdir "crates/$name"
  tar -xzf "$package" -C "crates/$name" --strip-components 1
  echo "$name = { path = \"crates/$name\" }" >>.cargo/config.toml
done
chmod -R a-w crates
touch unpacked
cargo install --debug --root installed --path crates/gridbake-cli
[ "$(installed/bin/gridbake solve two-cats 2 2)" = "$expected" ]
assert_usable '"*"'
# Root can write anywhere, so look for writes too.
[ -z "$(find crates -newer unpacked)" ]
