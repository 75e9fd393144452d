# shellcheck shell=bash
# Format, lints, types and rustdoc. The examples' lints are in examples.sh.
set -euo pipefail

for workspace in . examples/*/; do
  (cd "$workspace" && cargo fmt --all --check)
done
cargo clippy --workspace --all-targets -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps
RUSTDOCFLAGS="-D warnings" cargo doc -p gridbake --no-deps --no-default-features
RUSTDOCFLAGS="-D warnings" cargo doc -p gridbake --no-deps --no-default-features --features solver
# As docs.rs builds them, with a badge on each item that needs a feature.
RUSTC_BOOTSTRAP=1 RUSTDOCFLAGS="--cfg docsrs -D warnings" \
  cargo doc -p gridbake --no-deps
grep -q 'crate feature <code>solver</code>' target/doc/gridbake/two_cats/fn.solve.html
"$PYTHON_TOOLS/ruff" check --no-cache .ci crates/judge crates/build crates/cli/benches tests/data/replays
mypy --strict --ignore-missing-imports --cache-dir target/mypy .ci/*.py crates/judge/src/run/drivers/driver.py \
  crates/cli/benches/scripts/times.py
shellcheck -x .ci/run .ci/*.sh
