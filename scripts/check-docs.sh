#!/usr/bin/env bash
# Runs the manual's examples: each page's `sh` blocks in order, in an empty folder, with the built
# programs on the PATH and the repository in $FLOE_SOURCE. Also checks that local links lead somewhere.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."
export FLOE_SOURCE=$PWD PATH=$PWD/build/release/bin:$PATH
scripts/install-deps.sh build test
scripts/build.sh release

# As a link names them.
headings() {
    sed -nE '/^#+ /{s/^#+ //; s/[^A-Za-z0-9 -]//g; s/ /-/g; s/.*/\L&/p}' "$1"
}

while read -r page; do
    [[ -e $page ]] || { echo "the source names a page that is missing: $page" >&2 && exit 1; }
done < <(grep -rohE --include='*.[ch]' --exclude-dir=tests '\b(docs|gen)/[A-Za-z/-]+\.md' core support gen bench cli)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for page in README.md CHANGELOG.md docs/*.md gen/pack/zoo/README.md; do
    while IFS='#' read -r file part; do
        target=$(dirname "$page")/${file:-$(basename "$page")}
        [[ -e $target ]] || { echo "$page: no such file: $file" >&2 && exit 1; }
        [[ -z $part ]] || grep -qxF -- "$part" <(headings "$target") ||
            { echo "$page: no such heading: $file#$part" >&2 && exit 1; }
    done < <(grep -oP '\]\(\K(?!https?:)[^)]+' "$page")
    awk '/^```/ { inside = ($0 == "```sh"); next } inside' "$page" >"$work/examples"
    [[ -s $work/examples ]] || continue
    if ! (cd "$(mktemp -d -p "$work")" && bash -ex -o pipefail "$work/examples") >"$work/log" 2>&1; then
        tail -n 30 "$work/log" >&2
        echo "$page: an example failed" >&2
        exit 1
    fi
    echo "$page: ok"
done
