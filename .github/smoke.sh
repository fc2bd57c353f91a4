#!/usr/bin/env bash
# Installs a released executable into a throwaway home, runs its hooks and uninstalls it.
# usage: smoke.sh EXECUTABLE VERSION
set -euo pipefail

executable=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
scratch=$(mktemp -d)
trap 'cd / && rm -rf "$scratch"' EXIT
mkdir -p "$scratch/a home/.claude" "$scratch/project"
cd "$scratch/project"
export HOME="$scratch/a home" USERPROFILE="$scratch/a home"
unset "${!CLAUDE@}" "${!CODEX@}" "${!KASIDIT@}"
if command -v cygpath >/dev/null; then USERPROFILE=$(cygpath -w "$HOME"); fi

expect() {
  local output
  output=$("${@:2}" </dev/null)
  echo "$output"
  [[ $output == *"$1"* ]] || { echo "smoke.sh: \"${*:2}\" did not print \"$1\"" >&2 && exit 1; }
}

echo '{ "theme": "dark" }' | tee "$scratch/original.json" >"$HOME/.claude/settings.json"
chmod +x "$executable"
if [[ $OSTYPE == darwin* ]]; then codesign --verify "$executable"; fi
expect "kasidit $2 " "$executable" --version
expect "[kasidit] routing" "$executable" install
"$executable" doctor
"$executable" uninstall
cmp "$scratch/original.json" "$HOME/.claude/settings.json"
