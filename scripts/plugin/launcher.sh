#!/bin/sh
# Starts the plugin's executable: the one built into it, or the one that npm chose for this system.
case $0 in
  */*) root=${0%/*}/.. ;;
  *) root=.. ;;
esac
export KASIDIT_PLUGIN_ROOT="$root"
# There from when the user is told that the executable is missing until it works again.
told=${CLAUDE_PLUGIN_DATA:+$CLAUDE_PLUGIN_DATA/told-missing}
cure='Uninstall the plugin with /plugin and install it again; a released one needs npm on PATH.'

for executable in "$root"/libexec/kasidit "$root"/node_modules/@*/kasidit-*/kasidit*; do
  [ -f "$executable" ] || continue
  [ "${1-}" = hook ] || exec "$executable" "$@"
  # A hook always exits 0. Any other code is a damaged file's, and 2 would block the user's prompt.
  "$executable" "$@" 2>/dev/null || continue
  [ ! -d "$told" ] || rmdir "$told" 2>/dev/null
  exit 0
done

if [ "${1-}" != hook ]; then
  echo "kasidit: the plugin's executable is missing. $cure" >&2
  exit 1
fi
if [ "${2-}" = session ] && [ ! -d "$told" ]; then
  mkdir -p "$told" 2>/dev/null
  echo "{\"systemMessage\":\"[kasidit] not working: the plugin's executable is missing or does not start. $cure\"}"
fi
exit 0
