#!/usr/bin/env bash
# Runs every command that uses threads under ThreadSanitizer.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."
export PATH=$PWD/build/thread/bin:$PATH TSAN_OPTIONS=halt_on_error=1:exitcode=66
scripts/install-deps.sh build
scripts/build.sh thread

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
floe hunt penguins --goal steps --size 9x9 --evals 1500 --threads 4 -o steps.in
floe hunt penguins --goal states --size 9x9 --evals 1500 --threads 4 -o states.in
floe hunt dominoes --against @textbook --goal moves --size 9x9 --evals 100 --threads 4 --time-limit 30 -o moves.in
floe gen penguins random --seed 1..40 -o batch --answers
floe gen penguins random --size 104 --density 3 | floe info >/dev/null
# At this size, the tuned solver walks or plans each of these in two halves.
for family in uniform speckled stirred lattice flips; do
    floe gen dominoes "$family" --size 901 | floe solve >/dev/null
done
floe gen dominoes speckled --size 301 | floe solve --solver shortest --seconds 3 >/dev/null
floe stress dominoes @tuned --cases 100 --size 31 --jobs 4 --time-limit 30
floe stress dominoes true --cases 100 --jobs 4 --time-limit 30 >/dev/null || test $? = 1
for run in $(seq 100); do
    echo "{\"results\": [{\"command\": \"sample\", \"times\": [1.$run]}]}" | floe record - --store store >/dev/null
done
floe history --store store >/dev/null
echo "No race found"
