# shellcheck shell=bash
# Installs the command and uses the library as others would: from git, and from the packages.
set -euo pipefail

root=$PWD
work=$(mktemp -d)/"with spaces"
trap 'chmod -R u+w "$work"; rm -r "${work%/*}"' EXIT
mkdir -p "$work/crates"
# shellcheck source=.ci/command.sh
source .ci/command.sh
expected=$("$gridbake" solve two-cats 5 4)

# Not verified here, since every package is built below.
cargo package --workspace --locked --allow-dirty --no-verify --target-dir "$work/packaging"
cd "$work"
export CARGO_TARGET_DIR=$work/target

# Takes where a crate gets the library, and then the arguments that install the command.
assert_works() {
  local source=$1 user=$work/user
  shift
  rm -rf "$user" "$work/installed"
  cargo install --debug --root "$work/installed" "$@"
  [ "$("$work/installed/bin/gridbake" solve two-cats 5 4)" = "$expected" ]

  cargo new --vcs none "$user"
  echo "gridbake = $source" >>"$user/Cargo.toml"
  echo 'fn main() { println!("{}", gridbake::two_cats::lookup(5, 4).unwrap()); }' >"$user/src/main.rs"
  [ "$(cd "$user" && cargo run)" = "$expected" ]
  tree=$(cd "$user" && cargo tree --prefix none)
  if grep -E '^(syn|clap|rayon|serde|pulp|encoding_rs)' <<<"$tree"; then
    echo "the library's users must not have to build those"
    exit 1
  fi
}

assert_works "{ git = \"file://$root\" }" --git "file://$root" gridbake-cli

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
assert_works '"*"' --path crates/gridbake-cli
# Root can write anywhere, so look for writes too.
[ -z "$(find crates -newer unpacked)" ]
