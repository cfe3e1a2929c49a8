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

# Whether the gate's last run found NEW wrong, or could not run it.
new_fails() {
    grep '"program": "NEW ' gate.json | grep -v '"verdict": "ok"' >/dev/null
}

# For git, 125 skips a commit, and 128 or more ends the search. A commit that fails cannot be timed,
# so it is the culprit only if BAD fails too.
judge() {
    "$FLOE" gate --rev "$good..$(git rev-parse BISECT_HEAD)" "$@" --json gate.json
    case $? in
    0) return 0 ;;
    1) if ! $bad_fails && new_fails; then return 125; else return 1; fi ;;
    3) return 125 ;;
    *) return 128 ;;
    esac
}

code=0
"$FLOE" gate --rev "$good..$bad" "$@" --json gate.json || code=$?
if ((code != 1)); then
    ((code != 0)) || echo "The gate finds no regression between the two commits." >&2
    exit $((code == 0 ? 1 : code))
fi
bad_fails=false
! new_fails || bad_fails=true

export FLOE good bad_fails
git bisect start --no-checkout "$bad" "$good"
declare -f judge new_fails >judge.sh
echo 'judge "$@"' >>judge.sh
if ! git bisect run bash judge.sh "$@"; then
    echo "The search did not end on one commit; the candidates are above." >&2
    exit 3
fi
git log -1 --format='%nThe regression came with %H %s' refs/bisect/bad
