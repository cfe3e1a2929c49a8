#!/usr/bin/env bash
# calibrate.sh [MACHINE,SLOWDOWN,THRESHOLD,MILLISECONDS,TRIALS]...: how often `floe gate --seconds 10`
# raises an alarm on real processes of about that length. MACHINE is quiet or noisy, and the next two
# are per cent. Plain hyperfine and Google Benchmark's U test judge the same pairs of programs. Run
# nothing else.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."

rows=("$@")
((${#rows[@]} > 0)) || rows=("quiet,"{"0","5"}",2,10,100" "noisy,"{"0","5"}",2,10,30" "quiet,"{"0","10"}",2,1000,6")

scripts/install-deps.sh build calibrate
scripts/build.sh bench
cmake --build --preset bench --target floe-calibration-load >/dev/null
readonly root=$PWD
PATH=$PWD/build/bench/bin:$PATH
work=$(mktemp -d)
trap 'stop_neighbours; rm -rf "$work"' EXIT
cd "$work"

# shellcheck source=scripts/calibration.sh
source "$root/scripts/calibration.sh"

# plain RUNS SOLVES...: times the load in one block for each number of solves, as hyperfine does.
plain() {
    local commands=() solves
    for solves in "${@:2}"; do
        commands+=("floe-launch case.in /dev/null /dev/null 0 0 1 0 floe-calibration-load $solves")
    done
    hyperfine -N --warmup 1 --runs "$1" --style none --export-json plain.json "${commands[@]}" 2>/dev/null
}

floe gen dominoes uniform --size 31x31 -o case.in
read -r start_ns solve_ns < <(time_load)

# The blocks of one side, as Google Benchmark would have written them.
as_benchmarks() {
    jq -s --argjson side "$1" '{context: {}, benchmarks: [to_entries[] | .key as $trial
        | .value.results[$side].times[] | {name: "trial\($trial)", run_type: "iteration",
          real_time: ., cpu_time: ., time_unit: "s"}]}' plain.all
}

measure() {
    local -r condition=$1 change=$2 threshold=$3 milliseconds=$4 trials=$5
    local -r runs=$((milliseconds < 100 ? 20 : 5))
    local trial start verdict usual solves
    usual=$(jq -n "($milliseconds * 1e6 - ($start_ns)) / $solve_ns | round")
    solves=$(jq -n "$usual + $change * $milliseconds * 1e4 / $solve_ns | round")
    : >gate.all
    : >plain.all
    for trial in $(seq "$trials"); do
        start=$(date +%s.%N)
        floe gate dominoes "floe-calibration-load $usual" "floe-calibration-load $solves" --input case.in \
            --threshold "$threshold" --time-limit 60 --seconds 10 --json gate.json >/dev/null || test $? = 1
        verdict=$(jq -r '.gate.comparisons[0] | "\(.verdict) \(.ratio)"' gate.json)
        echo "$verdict $start $(date +%s.%N)" >>gate.all
        echo "$condition, $change% slower, trial $trial: $verdict" >&2
        plain "$runs" "$usual" "$solves"
        cat plain.json >>plain.all
    done
    as_benchmarks 0 >old.json
    as_benchmarks 1 >new.json
    /usr/bin/python3 /usr/share/benchmark/compare.py --no-color -d utest.json benchmarks old.json new.json >/dev/null
    jq -Rrn --arg row "| $condition | $milliseconds ms | $change% | $threshold% | $trials" --argjson threshold "$threshold" \
        --slurpfile plain plain.all --slurpfile utest utest.json '
        def median: sort | .[length / 2 | floor];
        def count(condition): map(select(condition)) | length;
        [inputs | split(" ") | {verdict: .[0], ratio: (.[1] | tonumber), seconds: ((.[3] | tonumber) - (.[2] | tonumber))}]
        | "\($row) | \(map(.ratio) | median) | \(count(.verdict | test("^(same|faster|unsure)$") | not)) | \(count(.verdict == "unsure"))"
        + " | \(map(.seconds) | median * 10 | round / 10) | \(map(.seconds) | max * 10 | round / 10)"
        + " | \($plain | count(.results[1].mean > (1 + $threshold / 100) * .results[0].mean))"
        + " | \($utest[0] | count(.utest.time_pvalue != null and .utest.time_pvalue < 0.05 and (.measurements | map(.time) | median) > 0)) |"' gate.all
}

echo "| machine | program | slowdown | threshold | trials | measured ratio | gate | gate unsure | median s | longest s | hyperfine | U test |"
echo "| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: |"
for row in "${rows[@]}"; do
    IFS=, read -r condition change threshold milliseconds trials <<<"$row"
    [[ $condition == quiet ]] || start_neighbours
    measure "$condition" "$change" "$threshold" "$milliseconds" "$trials"
    stop_neighbours
done
