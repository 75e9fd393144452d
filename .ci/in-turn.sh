# shellcheck shell=bash
# What cannot run beside another build: the first edits the tree, and the others replace the command.
set -euo pipefail

for step in generated package build; do
  run_step "$step"
done
