#!/usr/bin/env bash
# Fails on an include that points upwards, closes a circle, or is not a path from the repository's root.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."

# What each part may include besides itself. The rows hold for its tests too.
readonly below_bench="core/ support/ gen/"
readonly results="$below_bench bench/results/"
readonly cases="$results bench/process/ bench/language/ bench/cases/"
readonly timing="$cases bench/git/ bench/timing/"
readonly -A may_include=(
    ["core/"]=""
    ["support/"]="core/"
    ["gen/"]="core/ support/"
    ["bench/results/"]="$below_bench"
    ["bench/process/"]="$below_bench"
    ["bench/language/"]="$results bench/process/"
    ["bench/git/"]="$below_bench bench/process/ bench/language/"
    ["bench/cases/"]="$cases"
    ["bench/user/"]="$cases"
    ["bench/timing/"]="$timing"
    ["bench/stress/"]="$cases"
    ["bench/hunt/"]="$timing bench/stress/"
    ["bench/setter/"]="$cases bench/stress/ bench/hunt/"
    ["bench/suite/"]="$timing"
    ["bench/compare/"]="$timing"
    ["bench/gate/"]="$timing"
    ["bench/history/"]="$results bench/git/"
    ["bench/track/"]="$timing bench/compare/ bench/gate/ bench/history/"
    ["bench/report/"]="$results bench/history/"
    ["cli/"]="$below_bench bench/"
)

faults=0
fault() {
    echo "$1" >&2
    faults=$((faults + 1))
}

# check_direction PLACE HEADER
check_direction() {
    local part allowed
    for part in "${!may_include[@]}"; do
        [[ $1 == "$part"* ]] || continue
        for allowed in "$part" ${may_include[$part]}; do
            [[ $2 != "$allowed"* ]] || return 0
        done
        fault "$1: $part may not include $2"
        return
    done
    fault "$1: its folder has no row in scripts/check-includes.sh"
}

includes=$(git grep --untracked -nE '^\s*#\s*include\s*["<]' -- '*.c' '*.h' '*.cpp' |
    sed -E 's/^([^:]*:[0-9]+):[^"<]*(["<])([^">]*).*/\1 \2 \3/')
while read -r place mark header; do
    case "$place $mark$header" in
    # The wrong solutions stand alone, and these programs use the installed header.
    gen/pack/zoo/*' "plain.h' | docs/examples/*' <floe.h' | cli/tests/release/*' <floe.h') ;;
    *' <'*)
        [[ ! -f $header && ! -f core/$header ]] ||
            fault "$place: write <$header> in quotes, as a path from the root"
        ;;
    *)
        if [[ -f $header && $header != /* && $header != *./* ]]; then
            check_direction "$place" "$header"
        else
            fault "$place: \"$header\" is not a path from the root"
        fi
        ;;
    esac
done <<<"$includes"

# A source and its header are one module, and tsort names any circle among the modules.
sed -nE 's/^((bench|support)[^:]*)[.][ch]:[0-9]+ " (.*)[.]h$/\1 \3/p' <<<"$includes" |
    tsort >/dev/null || fault "these modules include each other"
((faults == 0))
