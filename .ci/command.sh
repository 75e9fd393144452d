# shellcheck shell=bash
# Sets `gridbake` to this tree's command. Sourced by the steps that run it.

# The tests' build is optimised and keeps its overflow checks, so a release build would only cost time.
cargo test --no-run --quiet
# shellcheck disable=SC2034
gridbake=$PWD/target/debug/gridbake
