#!/bin/sh
# Finds the browser for the tests, or installs Debian's.

for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome; do
    command -v "$name" >/dev/null 2>&1 && exit 0
done
[ "$(id -u)" = 0 ] || as_root="sudo -n"
if command -v apt-get >/dev/null 2>&1 && $as_root true 2>/dev/null; then
    echo "Installing Chromium for the browser tests ..." >&2
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y chromium fonts-liberation >/dev/null &&
        exit 0
fi
echo "The browser tests need Chromium or Chrome. Install one, or name it: CHROMIUM=/path/to/chrome make test" >&2
exit 1
