#!/bin/sh
# Gets a Kasidit executable and runs its `install`, which does the rest.
# The braces make the shell read all of this before it runs any, so a copy that was cut short does nothing.
{
  set -eu
  STAMPED_RELEASES_URL='@RELEASES_URL@'

  usage() {
    echo 'usage: install.sh [--binary FILE] [--mode router|lite|full] [--scope user|project|local]'
    echo '                  [--host claude|codex] [--statusline] [--dry-run]'
    echo
    echo 'Installs FILE, else the executable beside this script, else a build of the checkout'
    echo 'that holds this script, else the latest release. Other options go to "kasidit install".'
  }

  fail() {
    printf 'install.sh: %s\n' "$1" >&2
    exit "${2:-1}"
  }

  has() { command -v "$1" >/dev/null 2>&1; }

  build() {
    if has npx; then
      set -- npx -y deno@2.9.6
    elif has deno; then
      set -- deno
    else
      fail "cannot build \"$here\": install Node.js or Deno"
    fi
    (cd "$here" && "$@" task --quiet build </dev/null >&2) || fail "cannot build \"$here\": see the error above"
  }

  target() {
    case "$(uname -s) $(uname -m)" in
      'Linux x86_64') echo x86_64-unknown-linux-gnu ;;
      'Linux aarch64' | 'Linux arm64') echo aarch64-unknown-linux-gnu ;;
      'Darwin x86_64') echo x86_64-apple-darwin ;;
      'Darwin arm64') echo aarch64-apple-darwin ;;
      MINGW* | MSYS* | CYGWIN*) fail 'on Windows, download kasidit-x86_64-pc-windows-msvc.exe and run it with "install"' ;;
      *) fail "no release for \"$(uname -s) $(uname -m)\": there are Linux and macOS ones, for x86-64 and arm64" ;;
    esac
  }

  try_fetch() {
    if has curl; then
      curl -fsSL --connect-timeout 30 --speed-limit 1 --speed-time 30 -o "$2" --url "$1"
    elif has wget; then
      wget -nv -T 30 -t 1 -O "$2" -- "$1"
    else
      fail 'cannot download: install curl or wget'
    fi
  }

  fetch() { try_fetch "$@" || fail "cannot download \"$1\": see the error above"; }

  # GitHub's API refuses an address after 60 requests in an hour, which an office or a CI service soon makes.
  # Its download links have no such limit.
  find_release() {
    links=
    try_fetch "$latest" "$work/release.json" && return
    links=$(echo "$latest" | sed -n 's|://api\.|://|; s|/api/v3/|/|; s|/repos/\(.*\)|/\1/download|p')
    [ -n "$links" ] || fail "cannot download \"$latest\": see the error above"
    echo "The releases API gave no release; trying $links" >&2
  }

  fetch_asset() {
    if [ -n "$links" ]; then
      fetch "$links/$1" "$2"
      return
    fi
    asset=$(tr ',{}' '[\n*]' <"$work/release.json" |
      sed -n "s|^[[:space:]]*\"browser_download_url\": *\"\\([^\"]*/$1\\)\".*|\\1|p")
    [ -n "$asset" ] || fail "\"$latest\" describes no release with a file named \"$1\""
    fetch "$asset" "$2"
  }

  sha256() {
    if has sha256sum; then
      sha256sum
    elif has shasum; then
      shasum -a 256
    else
      fail 'cannot check the download: install sha256sum or shasum'
    fi
  }

  download() {
    latest=${KASIDIT_RELEASES_URL:-$STAMPED_RELEASES_URL}
    case $latest in
      @*) fail 'this copy knows no release address: run it in a checkout, pass --binary FILE or set KASIDIT_RELEASES_URL' ;;
    esac
    latest=${latest%/}
    latest=${latest%/latest}/latest
    name=kasidit-$(target)
    echo "Downloading $name" >&2
    find_release
    fetch_asset SHA256SUMS "$work/SHA256SUMS"
    fetch_asset "$name" "$1"
    sum=$(sha256 <"$1")
    grep -Eiq "^${sum%% *} +\\*?${name}[[:space:]]*\$" "$work/SHA256SUMS" ||
      fail "the checksum of \"$name\" is not the one in SHA256SUMS: nothing was installed"
  }

  binary=
  left=$#
  while [ "$left" -gt 0 ]; do
    case $1 in
      -h | --help) usage && exit ;;
      --binary=?*) binary=${1#*=} ;;
      --binary | --binary=)
        if [ "$1" != --binary ] || [ "$left" -lt 2 ] || [ -z "$2" ]; then fail '"--binary" needs a file' 2; fi
        binary=$2 && shift && left=$((left - 1))
        ;;
      *) set -- "$@" "$1" ;;
    esac
    shift && left=$((left - 1))
  done

  # When this script is piped, $0 is the shell, and no folder is ours.
  here=
  if grep -qs STAMPED_RELEASES_URL -- "$0"; then here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd); fi

  work=$(mktemp -d "${TMPDIR:-/tmp}/kasidit.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  trap 'exit 1' HUP INT TERM
  # An offline build looks for libraries in ../lib, which must not be the shared temp folder's.
  mkdir "$work/bin"

  if [ -n "$binary" ]; then
    [ -f "$binary" ] || fail "cannot install \"$binary\": no such file"
    case $binary in /*) ;; *) binary=./$binary ;; esac
  elif [ -n "$here" ] && [ -f "$here/main.ts" ] && [ -f "$here/scripts/build.ts" ]; then
    build
    binary=$here/dist/kasidit
  elif [ -n "$here" ] && [ -f "$here/kasidit" ]; then
    binary=$here/kasidit
  else
    binary=$work/bin/kasidit
    download "$binary"
  fi

  # A download has no permission to run, and some unpackers drop it.
  if [ ! -x "$binary" ]; then
    [ "$binary" = "$work/bin/kasidit" ] || cp "$binary" "$work/bin/kasidit"
    binary=$work/bin/kasidit
    chmod +x "$binary"
    [ -x "$binary" ] || fail "cannot run a program in \"${TMPDIR:-/tmp}\": set TMPDIR to a folder that allows it"
  fi
  case $("$binary" --version </dev/null) in
    kasidit*) ;;
    *) fail "\"$binary\" does not run as Kasidit on this system: nothing was installed" ;;
  esac

  # A piped script takes up stdin, so the first-run question needs the terminal itself.
  if [ -z "$here" ] && [ -t 1 ] && (: </dev/tty) 2>/dev/null; then
    "$binary" install "$@" </dev/tty
  else
    "$binary" install "$@"
  fi
}
