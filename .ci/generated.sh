# shellcheck shell=bash
# `cargo build` restores generated/ to what is committed, and then has nothing more to do.
set -euo pipefail

assert_restored() {
  cargo build -p gridbake --locked
  git diff --exit-code --stat -- generated
  [ -z "$(git ls-files --others -- generated)" ]
  again=$(cargo build -p gridbake 2>&1)
  if [[ $again == *Compiling* ]]; then
    echo "a second build compiled again: $again"
    exit 1
  fi
}

rm -r generated
assert_restored
for file in generated/*; do
  echo "// an edit" >>"$file"
  assert_restored
done
