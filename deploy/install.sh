#!/bin/sh
# Installs or upgrades the server from the clone in /opt/ginromi. Run it as root.

set -eu
# The services' own users must be able to read what is installed.
umask 022
cd /opt/ginromi

if ! grep -Eqsx 'GINROMI_PUBLIC_URL=https://[^/ ]+' /etc/ginromi.env; then
    echo "/etc/ginromi.env needs a line like this, with no slash at its end:" >&2
    echo "GINROMI_PUBLIC_URL=https://romi.example.org" >&2
    exit 1
fi
# It may come to hold a database's password.
chmod 600 /etc/ginromi.env
sh scripts/check_node.sh

# All that is slow or needs the network comes first, so a failure leaves the old version running.
wheels=$(mktemp -d)
trap 'rm -rf "$wheels"' EXIT
python3 -m venv .venv
npm --prefix web ci --ignore-scripts
.venv/bin/pip wheel --quiet --constraint constraints.txt --wheel-dir "$wheels" '.[postgres]'

id ginromi >/dev/null 2>&1 ||
    useradd --system --home-dir /var/lib/ginromi --shell /usr/sbin/nologin ginromi
install -m 644 deploy/*.service deploy/*.timer /etc/systemd/system/
install -D -m 644 deploy/caddy.conf /etc/systemd/system/caddy.service.d/ginromi.conf
systemctl daemon-reload

# The new version may migrate the database, and then only a copy leads back.
systemctl start ginromi-backup.service
systemctl stop ginromi.service
.venv/bin/pip install --quiet --no-index --force-reinstall "$wheels"/*.whl
systemctl enable ginromi.service ginromi-backup.timer caddy.service
systemctl restart ginromi.service ginromi-backup.timer caddy.service
