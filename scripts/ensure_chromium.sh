#!/bin/sh
# The browser tests use the system's Chromium; without one, install it.
set -eu

{ command -v chromium || command -v chromium-browser; } >/dev/null && exit 0
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null && grep -qx ID=debian /etc/os-release; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium
else
    .venv/bin/playwright install chromium
fi
