# shellcheck shell=bash
# Builds the tests, and with them the command that the other steps run.
set -euo pipefail

cargo test --no-run --locked
