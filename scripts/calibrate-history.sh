#!/usr/bin/env bash
# calibrate-history.sh [SHAPE,TRIALS]... [-- TRACK FLAGS]: what `floe history` finds after `floe track`
# has measured 20 commits of a 10 ms program beside noisy neighbours. SHAPE is steady, step (10% slower
# from some commit on) or blip (10% slower in one commit). Run nothing else.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."

rows=()
while (($# > 0)) && [[ $1 != -- ]]; do
    rows+=("$1")
    shift
done
((${#rows[@]} > 0)) || rows=("step,10" "blip,3" "steady,20")
readonly flags=("${@:2}")

scripts/install-deps.sh build count calibrate
scripts/build.sh bench
cmake --build --preset bench --target floe-calibration-load >/dev/null
PATH=$PWD/build/bench/bin:$PATH
# shellcheck source=scripts/calibration.sh
source scripts/calibration.sh
work=$(mktemp -d)
trap 'stop_neighbours; rm -rf "$work"' EXIT
cd "$work"
export FLOE_CACHE_MIB=0

floe gen dominoes uniform --size 31x31 -o case.in
read -r start_ns solve_ns < <(time_load)
usual=$(jq -n "(1e7 - ($start_ns)) / $solve_ns | round")
slower=$(jq -n "$usual + 1e6 / $solve_ns | round")

# make_commits SHAPE AT: each commit has a program that runs the load for its number of solves.
make_commits() {
    local commit solves
    rm -rf repo store
    git init -q repo
    for commit in {0..19}; do
        solves=$usual
        [[ $1 == steady || $commit -lt $2 || ($1 == blip && $commit -gt $2) ]] || solves=$slower
        printf '#include <unistd.h>\nint main(void) { return execlp("floe-calibration-load", "", "%d", NULL); }\n' \
            "$solves" >repo/load.c
        git -C repo add .
        git -C repo -c user.name=floe -c user.email=floe@example.org commit -q --allow-empty -m "$commit"
    done
}

start_neighbours
echo "| history | trials | found exactly what is there | seconds for each commit |"
echo "| --- | ---: | ---: | ---: |"
for row in "${rows[@]}"; do
    IFS=, read -r shape trials <<<"$row"
    right=0
    began=$SECONDS
    for trial in $(seq "$trials"); do
        at=$((2 + trial * 7 % 17))
        make_commits "$shape" "$at"
        (cd repo && floe track dominoes HEAD~19.. --include-old --build 'cc load.c -o load' --run ./load \
            --input ../case.in --store ../store "${flags[@]}" >/dev/null)
        found=$(cd repo && floe history --store ../store --json |
            jq -r '[.changes[], .unconfirmed[] | "\(.worse) \(.kind) \(.subject)"] | join(", ")')
        case $shape in
        step) wanted="true step $at" ;;
        blip) wanted="false step $((at + 1)), true step $at" ;;
        *) wanted="" ;;
        esac
        [[ $found != "$wanted" ]] || right=$((right + 1))
        echo "$shape, trial $trial: wanted [$wanted], found [$found]" >&2
    done
    echo "| $shape | $trials | $right | $(jq -n "($SECONDS - $began) / $trials / 2 | round / 10") |"
done
