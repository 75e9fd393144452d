# shellcheck shell=bash
# The proof of the rule for plain grids.
set -euo pipefail

"$PYTHON_TOOLS/python" -B .ci/proof.py
