#!/bin/sh
# See that Pango is there: install it as root on Debian or Ubuntu, or print the command that does.
set -eu
bin=$1

"$bin/matinee" doctor >/dev/null 2>&1 && exit 0
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update -qq
    # shellcheck disable=SC2046 # one word a package
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
        $("$bin/python" -c 'from matinee.printing.html.pango import DEBIAN_PACKAGES; print(DEBIAN_PACKAGES)')
fi
"$bin/matinee" doctor
