#!/bin/sh
# Finds the browser and the database server for the tests, or installs Debian's.

found() {
    for name in "$@"; do
        command -v "$name" >/dev/null 2>&1 && return 0
    done
    return 1
}

missing=
found "${CHROMIUM:-chromium}" chromium-browser google-chrome || missing="chromium fonts-liberation"
found initdb /usr/lib/postgresql/*/bin/initdb || missing="$missing postgresql"
[ -z "$missing" ] && exit 0

[ "$(id -u)" = 0 ] || as_root="sudo -n"
if command -v apt-get >/dev/null 2>&1 && $as_root true 2>/dev/null; then
    echo "Installing for the tests:" $missing >&2
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y $missing >/dev/null &&
        exit 0
fi
echo "The tests need these, and could not install them:" $missing >&2
echo "PostgreSQL's initdb must be on the PATH. Name a browser with CHROMIUM=/path/to/chrome." >&2
exit 1
