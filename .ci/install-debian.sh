# shellcheck shell=bash
# Installs the compilers, simulators and linters that are missing.
set -euo pipefail

missing=()
for need in g++:g++ clang++:clang javac:default-jdk-headless python3:python3 node:nodejs npm:npm chromium:chromium git:git nm:binutils \
  qemu-system-arm:qemu-system-arm mypy:mypy shellcheck:shellcheck make:make cmake:cmake; do
  "${need%%:*}" --version &>/dev/null || missing+=("${need#*:}")
done
# Most of these are headers and libraries, with no command to try.
for package in gcc-avr avr-libc simavr libsimavr-dev libelf-dev arduino-core-avr cc65 sdcc gcc-xtensa-lx106 \
  libc++-dev libc++abi-dev; do
  [ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
done
command -v micromamba >/dev/null || command -v micropython >/dev/null || missing+=(micropython)
python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
if [ ${#missing[@]} -gt 0 ]; then
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
fi

if [ ! -x "$PYTHON_TOOLS/ruff" ]; then
  python3 -m venv "${PYTHON_TOOLS%/bin}"
  "$PYTHON_TOOLS/pip" install -q --disable-pip-version-check 'z3-solver>=4.13,<5' 'ruff>=0.12,<0.15'
fi
