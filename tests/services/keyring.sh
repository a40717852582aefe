#!/bin/sh
# Runs a command on a bus of its own, with an unlocked GNOME Keyring in a home that is then thrown away.
set -eu

[ $# -gt 0 ] || { echo "Usage: $0 COMMAND..." >&2; exit 2; }
for program in dbus-run-session dbus-send gnome-keyring-daemon; do
  command -v "$program" >/dev/null || {
    echo "$program is missing: apt-get install --no-install-recommends dbus gnome-keyring" >&2
    exit 1
  }
done

# Cargo and rustup would otherwise look for themselves in the new home.
export CARGO_HOME="${CARGO_HOME:-$HOME/.cargo}" RUSTUP_HOME="${RUSTUP_HOME:-$HOME/.rustup}"

throwaway=$(mktemp -d)
trap 'rm -rf "$throwaway"' EXIT
trap 'exit 1' HUP INT TERM
mkdir -m 700 "$throwaway/run"
export HOME="$throwaway" XDG_RUNTIME_DIR="$throwaway/run" JOBWALK_THROWAWAY_KEYRING=1
# These lead to the real keyring, or to a screen on which to ask for its password.
unset XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME XDG_STATE_HOME GNOME_KEYRING_CONTROL DISPLAY WAYLAND_DISPLAY

# shellcheck disable=SC2016
dbus-run-session -- sh -euc '
  printf throwaway | gnome-keyring-daemon --foreground --unlock --components=secrets >"$HOME/keyring.log" 2>&1 &
  daemon=$!
  trap "kill $daemon 2>/dev/null && wait $daemon 2>/dev/null || true" EXIT

  # Asking the keyring itself too early would make the bus start a second, locked one.
  tries=0
  until dbus-send --session --print-reply --dest=org.freedesktop.DBus / \
    org.freedesktop.DBus.GetNameOwner string:org.freedesktop.secrets >/dev/null 2>&1; do
    tries=$((tries + 1))
    [ "$tries" -lt 200 ] || { echo "The keyring did not start." >&2; cat "$HOME/keyring.log" >&2; exit 1; }
    sleep 0.1
  done
  "$@"
' sh "$@"
