#!/usr/bin/env bash
# check-hashes.sh FLOE: holds that program's generators to gen/hashes.txt.
set -euo pipefail
readonly floe=${1:?usage: check-hashes.sh PATH_OF_FLOE}
table=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../gen/hashes.txt

declare -i checked=0 changed=0
while read -r -a line; do
    [[ ${line[0]} == \#* ]] && continue
    hash=$("$floe" gen "${line[@]:1}" | sha256sum)
    checked+=1
    if [[ ${hash%% *} != "${line[0]}" ]]; then
        echo "changed: floe gen ${line[*]:1} now gives ${hash%% *}" >&2
        changed+=1
    fi
done <"$table"
((checked > 0 && changed == 0))
echo "$checked recipes give their pinned bytes"
