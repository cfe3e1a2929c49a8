#!/usr/bin/env bash
# Runs the manual's examples: each page's `sh` blocks in order, in an empty folder, with the built
# programs on the PATH and the repository in $FLOE_SOURCE. Also checks that local links lead to files.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."
export FLOE_SOURCE=$PWD PATH=$PWD/build/release/bin:$PATH
scripts/install-deps.sh build test
scripts/build.sh release

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for page in README.md CHANGELOG.md docs/*.md gen/pack/zoo/README.md; do
    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || { echo "$page: no such file: $link" >&2 && exit 1; }
    done < <(grep -oP '\]\(\K(?!https?:)[^)#]+' "$page")
    awk '/^```/ { inside = ($0 == "```sh"); next } inside' "$page" >"$work/examples"
    [[ -s $work/examples ]] || continue
    if ! (cd "$(mktemp -d -p "$work")" && bash -ex -o pipefail "$work/examples") >"$work/log" 2>&1; then
        tail -n 30 "$work/log" >&2
        echo "$page: an example failed" >&2
        exit 1
    fi
    echo "$page: ok"
done
