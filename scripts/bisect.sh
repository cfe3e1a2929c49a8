#!/usr/bin/env bash
# bisect.sh GOOD BAD [FLAGS OF floe gate]...: names the commit that brought a regression.
# It searches the repository of the current folder, in a clone, so your tree and its state stay as
# they are. It builds the floe that judges, unless FLOE names one.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/..
readonly root

if (($# < 2)) || ! good=$(git rev-parse -q --verify "$1^{commit}") ||
    ! bad=$(git rev-parse -q --verify "$2^{commit}"); then
    echo "usage: bisect.sh GOOD BAD [--quick] [--filter REGEX] ..., with two commits of this repository" >&2
    exit 2
fi
shift 2

if [[ -z ${FLOE:-} ]]; then
    "$root/scripts/install-deps.sh" build
    "$root/scripts/build.sh" bench
    FLOE=$root/build/bench/bin/floe
fi
FLOE=$(readlink -f "$(command -v "$FLOE")")

clone=$(mktemp -d)
trap 'rm -rf "$clone"' EXIT
git clone -q --shared --no-checkout "$(git rev-parse --show-toplevel)" "$clone"
cd "$clone"

code=0
"$FLOE" gate --rev "$good..$bad" "$@" || code=$?
if ((code != 1)); then
    ((code != 0)) || echo "The gate finds no regression between the two commits." >&2
    exit $((code == 0 ? 1 : code))
fi

# For git, 125 skips a commit, and 128 or more ends the search.
git bisect start --no-checkout "$bad" "$good"
# shellcheck disable=SC2016 # expanded by the inner shell
if ! git bisect run bash -c '
    "$0" gate --rev "$1..$(git rev-parse BISECT_HEAD)" "${@:2}"
    case $? in 0) exit 0 ;; 1) exit 1 ;; 3) exit 125 ;; *) exit 128 ;; esac' "$FLOE" "$good" "$@"; then
    echo "The search did not end on one commit; the candidates are above." >&2
    exit 3
fi
git log -1 --format='The regression came with %H %s' refs/bisect/bad
