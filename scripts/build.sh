#!/usr/bin/env bash
# build.sh PRESET [CMAKE FLAG]...: configures and builds into build/PRESET, quietly unless it fails.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."

readonly preset=${1:?usage: build.sh PRESET [CMAKE FLAG]...}
shift
readonly log=build/$preset.log
mkdir -p build
echo "Building into build/$preset" >&2
if ! {
    cmake --preset "$preset" "-DFLOE_WERROR=$([[ -n ${CI:-} ]] && echo ON || echo OFF)" "$@" &&
        cmake --build --preset "$preset" --parallel "$(nproc)"
} >"$log" 2>&1; then
    cat "$log" >&2
    exit 3
fi
