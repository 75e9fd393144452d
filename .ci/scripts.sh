# shellcheck shell=bash
# Lints and types of the decoders in Python and JavaScript, as plain files and as baked modules.
set -euo pipefail

root=$PWD
work=$root/target/scripts
rm -rf "$work"/*.{py,js,mjs}
mkdir -p "$work"
cd "$work"
cp "$root"/crates/build/src/emit/script/{python,javascript}/* .
for kind in hunt packed; do
  "$GRIDBAKE" bake two-cats 3 4 --$kind --lang python --output baked_$kind.py
  "$GRIDBAKE" bake two-cats 3 4 --$kind --lang js --output baked_$kind.js
done
"$PYTHON_TOOLS/ruff" check --no-cache ./*.py
mypy --strict --python-version 3.10 ./*.py

cp "$root"/examples/playground/{package.json,eslint.config.js} "$root"/{crates/cli/benches/scripts,tests/data/replays}/*.mjs .
npm install --no-package-lock --no-audit --no-fund --silent 'typescript@~5.8'
npx eslint .
npx tsc --allowJs --checkJs --strict --noEmit --target es2022 --module es2022 {board,hunt,packed,baked_*}.js
