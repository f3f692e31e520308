#!/bin/sh
# Finds the browsers, the database server and the proxy for the tests, or installs Debian's.

found() {
    for name in "$@"; do
        command -v "$name" >/dev/null 2>&1 && return 0
    done
    return 1
}

apt_install() {
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

# Debian 12 and Ubuntu 24.04 have WebKit's driver under another name.
with_older_names() {
    if apt-cache show webkitgtk-webdriver 2>/dev/null | grep -q '^Version:'; then
        echo "$@"
    else
        echo "$@" | sed s/webkitgtk-webdriver/webkit2gtk-driver/
    fi
}

# Debian starts Caddy on port 80, now and at every boot. The tests run their own.
switch_caddy_off() {
    case $missing in *caddy*) ;; *) return 0 ;; esac
    command -v systemctl >/dev/null 2>&1 || return 0
    $as_root systemctl --quiet disable caddy.service &&
        { [ ! -d /run/systemd/system ] || $as_root systemctl stop caddy.service; }
}

missing= engines=
found "${CHROMIUM:-chromium}" chromium-browser google-chrome ||
    missing="chromium chromium-headless-shell fonts-liberation"
found "${FIREFOX:-firefox-esr}" firefox || engines=firefox-esr
found WebKitWebDriver || engines="$engines webkitgtk-webdriver"
found Xvfb || engines="$engines xvfb"
found initdb /usr/lib/postgresql/*/bin/initdb || missing="$missing postgresql"
found caddy || missing="$missing caddy"
[ -z "$missing$engines" ] && exit 0

[ "$(id -u)" = 0 ] || as_root="sudo -n"
if command -v apt-get >/dev/null 2>&1 && $as_root true 2>/dev/null; then
    echo "Installing for the tests:" $missing $engines >&2
    $as_root apt-get update -qq &&
        apt_install $missing &&
        switch_caddy_off &&
        apt_install --no-install-recommends $(with_older_names $engines) &&
        exit 0
fi
echo "The tests need these, and could not install them:" $missing $engines >&2
echo "caddy, initdb, WebKitWebDriver and Xvfb must be on the PATH. Name a browser with CHROMIUM= or FIREFOX=." >&2
exit 1
