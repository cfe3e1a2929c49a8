# shellcheck shell=bash
# What the two calibrations share.

# Busy for up to a second and idle for up to a second, by turns, on as many cores as there are.
start_neighbours() {
    for _ in $(seq "$(nproc)"); do
        while :; do
            timeout "0.$((RANDOM % 9 + 1))" sha256sum /dev/zero || true
            sleep "0.$((RANDOM % 9 + 1))"
        done &
    done
}

stop_neighbours() {
    jobs -p | xargs -r kill
    wait
}

# Prints the nanoseconds of the load's start and of one solve of case.in, from two interleaved timings.
time_load() {
    floe compare dominoes "floe-calibration-load 1000" "floe-calibration-load 5000" --input case.in \
        --seconds 5 --json scale.json >/dev/null
    jq -r '[.results[].own_time_ns | sort | .[length / 2 | floor]]
        | ((.[1] - .[0]) / 4000) as $solve | "\(.[0] - 1000 * $solve) \($solve)"' scale.json
}
