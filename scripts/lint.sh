#!/usr/bin/env bash
# Checks the format and the includes, and lints all C, C++, shell, Python and JavaScript, tests included.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."

scripts/install-deps.sh build test lint
scripts/build.sh release

sources() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

sources '*.c' '*.h' '*.cpp' | xargs -0 clang-format --dry-run --Werror
sources '*.sh' .ci/run | xargs -0 shellcheck
scripts/check-includes.sh
mypy --strict --cache-dir build/mypy bench/user/tape/host.py
pyflakes3 bench/user/tape/host.py
tsc --allowJs --checkJs --noEmit --strict --target es2020 --typeRoots cli/show cli/show/*.js
tsc --allowJs --checkJs --noEmit --strict --target es2020 --typeRoots bench/report/html \
    bench/report/html/report.js cli/tests/report_probe.js
tsc --allowJs --checkJs --noEmit --strict --target es2020 --typeRoots cli/show cli/tests/player_probe.js
# The analyser gets a small budget for each function; its default would take ten minutes more.
sources '*.c' '*.cpp' |
    xargs -0 -n 1 -P "$(nproc)" clang-tidy --quiet -p build/release \
        --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics \
        --extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=15000}
echo "Format and lint: clean"
