#!/usr/bin/env bash
# Installs what is missing from the named groups: build (the default), count (git and valgrind), test,
# sanitize, lint, package, calibrate.
# Uses apt, with sudo where needed; on other systems it names what to install.
set -euo pipefail

missing=()

# need PACKAGE COMMAND...: the package is missing unless the command succeeds.
need() {
    local -r package=$1
    shift
    "$@" >/dev/null 2>&1 || missing+=("$package")
}

need_program() {
    need "$1" command -v "${2:-$1}"
}

need_library() {
    need "$1" pkg-config --exists "$2"
}

look_for() {
    missing=()
    local group
    for group in "$@"; do
        case $group in
        build)
            need_program gcc cc
            need_program g++ c++
            need_program make
            need_program cmake
            need_program pkg-config
            need_program hyperfine
            need_program tar
            need_library libbenchmark-dev benchmark
            need_library libjansson-dev jansson
            need_library libmd-dev libmd
            need_library libpng-dev libpng
            need_library libzip-dev libzip
            ;;
        test)
            need_library libcriterion-dev criterion
            need_program chromium
            need_program git
            need_program valgrind
            need_program procps pgrep
            need_program python3
            need_program unzip
            ;;
        count)
            need_program git
            need_program valgrind
            ;;
        package)
            need_program dpkg-dev dpkg-shlibdeps
            need_program file
            need_program man-db man
            need_program gcc-aarch64-linux-gnu aarch64-linux-gnu-gcc
            need libc6-dev-arm64-cross test -f /usr/aarch64-linux-gnu/include/stdio.h
            need_program musl-tools musl-gcc
            need_program qemu-user qemu-aarch64
            ;;
        calibrate)
            need_program jq
            need libbenchmark-tools test -f /usr/share/benchmark/compare.py
            need python3-scipy /usr/bin/python3 -c 'import scipy'
            ;;
        sanitize)
            need_program clang
            need libclang-rt-dev compgen -G '/usr/lib/llvm-*/lib/clang/*/lib/linux/libclang_rt.fuzzer-*'
            ;;
        lint)
            need_program clang-format
            need_program clang-tidy
            need_program mypy
            need_program pyflakes3
            need_program node-typescript tsc
            need_program shellcheck
            ;;
        *)
            echo "usage: install-deps.sh [build] [count] [test] [sanitize] [lint] [package] [calibrate]" >&2
            exit 2
            ;;
        esac
    done
}

# Only a warning, since everything but timing a process works without it.
warn_of_old_hyperfine() {
    local -r oldest=1.13
    local version
    version=$(hyperfine --version 2>/dev/null) || return 0
    version=${version#hyperfine }
    printf '%s\n' "$oldest" "$version" | sort --version-sort --check=quiet && return
    echo "floe needs hyperfine $oldest or later to time programs, but this one is $version." \
        "Get a package from https://github.com/sharkdp/hyperfine/releases," \
        "or run: cargo install --locked hyperfine" >&2
}

look_for "${@:-build}"
[[ " ${*:-build} " != *" build "* ]] || trap warn_of_old_hyperfine EXIT
((${#missing[@]} > 0)) || exit 0

as_root=()
((EUID == 0)) || as_root=(sudo)
if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-env}" >/dev/null; then
    echo "floe needs these Debian packages, or your system's equivalents: ${missing[*]}" >&2
    exit 3
fi
# Not under build/, which a run with sudo would leave unwritable for its user.
log=$(mktemp --tmpdir floe-apt.XXXXXX.log)
readonly log
echo "Installing ${missing[*]} (apt's messages go to $log)" >&2
apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
{
    # One unreachable source fails the update, but need not stop the install.
    "${apt[@]}" update || true
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
} >"$log" 2>&1 || {
    status=$?
    cat "$log" >&2
    exit "$status"
}
