#!/usr/bin/env bash
# Installs what is missing, builds, and runs `floe bench` with these arguments.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/..
readonly root

"$root/scripts/install-deps.sh" build
"$root/scripts/build.sh" bench
FLOE_PROGRESS=lines exec "$root/build/bench/bin/floe" bench "$@"
