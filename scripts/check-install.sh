#!/usr/bin/env bash
# Checks floe as a stranger meets it: installed and packaged, with no way back to its source or its
# build; the library by find_package, pkg-config and FetchContent; and the judge-style programs on
# aarch64 and with musl.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."
readonly root=$PWD
scripts/install-deps.sh build test lint package
scripts/build.sh release

work=$(mktemp -d)
log=$work/log
cd "$work"
exec 3>&1 >"$log" 2>&1
trap 'code=$?; ((code == 0)) || tail -n 40 "$log" >&3; rm -rf "$work"' EXIT

step() {
    echo "$1" >&3
}

# build SOURCE FOLDER [CMAKE FLAG]...
build() {
    cmake -S "$1" -B "$2" -DCMAKE_BUILD_TYPE=Release "${@:3}"
    cmake --build "$2" --parallel "$(nproc)"
}

step "The build installs, and makes a package"
cmake --install "$root/build/release" --prefix "$work/a prefix"
cpack --config "$root/build/release/CPackConfig.cmake" -B "$work/package"
for needed in hyperfine libbenchmark libjansson libmd libpng libzip; do
    dpkg-deb --field package/floe_*.deb Depends | grep "$needed"
done
dpkg-deb --extract package/floe_*.deb unpacked
grep -rlF "$root/" "a prefix" unpacked && exit 1

step "The judge-style programs build for aarch64"
build "$root" arm -DFLOE_TOOLS=OFF -DFLOE_WERROR=ON -DCMAKE_SYSTEM_NAME=Linux \
    -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc

step "The library and the judge-style programs build with musl"
build "$root" musl -DFLOE_TOOLS=OFF -DFLOE_WERROR=ON -DCMAKE_C_COMPILER=musl-gcc
musl-gcc "$root/docs/examples/solve.c" -I"$root/core" musl/core/libfloe.a -o by-musl

for prefix in "$work/a prefix" "$work/unpacked/usr"; do
    step "The programs work from ${prefix#"$work/"}"
    floe=$prefix/bin/floe
    cd "$(mktemp -d -p "$work")"
    "$floe" --version | grep -E "commit [0-9a-f]{7}.*(gcc|clang).*(avx2|portable)"
    "$floe" bench --quick --filter 'bricks|random|tiling' --json run.json
    "$floe" report run.json -o run.html
    cp "$prefix/share/doc/floe/docs/examples/entry.c" .
    "$floe" compare penguins @tuned entry.c --level kernel --family random --seconds 0.1
    "$floe" compare gbench "'$prefix/bin/floe-microbench' --quick" --filter 'random.*@tuned$' \
        --seconds 0.1
    "$floe" pack penguins --format hydro -o penguins.zip
    "$floe" stress penguins @textbook --cases 20 --time-limit 30
    man --warnings -l "$prefix/share/man/man1/floe.1" 2>&1 >manual | diff /dev/null -
    grep -e --threshold manual
    shellcheck "$prefix/share/bash-completion/completions/floe"
    bash -c 'source "$0"; COMP_WORDS=(floe gen penguins ser) COMP_CWORD=3; _floe; test "$COMPREPLY" = serpentine' \
        "$prefix/share/bash-completion/completions/floe"
done
cd "$work"

step "aarch64 and musl give the same answers"
while read -r puzzle family _; do
    [[ $puzzle != tiling ]] || continue
    size=max
    [[ $puzzle == penguins || $family == thin ]] || size=301x499
    "$floe" gen "$puzzle" "$family" --size "$size" -o case.in
    qemu-aarch64 -L /usr/aarch64-linux-gnu "arm/bin/floe-$puzzle" <case.in >case.out
    "$floe" solve case.in | cmp - case.out
    "musl/bin/floe-$puzzle" <case.in | cmp - case.out
done < <("$floe" gen --list)

step "The library works by find_package, pkg-config and FetchContent"
build "$root/docs/examples" found "-DCMAKE_PREFIX_PATH=$work/a prefix"
read -ra flags < <(PKG_CONFIG_PATH=$(dirname "$(find unpacked -name floe.pc)") pkg-config --cflags --libs floe)
cc "$root/docs/examples/solve.c" "${flags[@]}" -o by-pkg-config
# Any search for a tool's or a test's dependency fails here.
CXX=false build "$root/docs/examples" fetched "-DFLOE_URL=file://$root" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{PkgConfig,benchmark,Threads}=ON
for program in found/solve ./by-pkg-config fetched/solve ./by-musl; do
    test "$(printf '1 5\no<><>\n<><>o\n' | "$program")" = 2
done
step "Installed and portable: all well"
