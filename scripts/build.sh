# shellcheck shell=bash disable=SC2154
# Configuring, building and testing with CMake. `root` is the checkout.

cores=$(getconf _NPROCESSORS_ONLN)
# Else make starts a process for each line of progress, which nobody sees.
TERSE=(-DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF)
# With huge pages, compilers and clang-tidy take a tenth less time. Tests measure memory, so it is
# not for them.
HUGE_PAGES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=67108864

# Runs a command and shows what it printed only if it fails, since standard output may be a game's.
quietly() {
    local log
    if ! log=$("$@" 2>&1 </dev/null); then
        echo "$log" >&2
        return 1
    fi
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local folder=$root/$1
    shift
    # CMake refuses a folder that was made while the checkout lay somewhere else.
    if ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" 2>/dev/null; then
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles" "$folder/Makefile"
        echo "Building in ${folder#"$root"/}/ for the first time..." >&2
    fi
    # Flappy builds without the Tiled readers' libraries. They come in once they are there.
    local with_maps=OFF
    if has_all "${TILED[@]}"; then
        with_maps=ON
    fi
    if [[ ! -f $folder/Makefile ]] || (($# > 0)) ||
        { [[ ! -d $folder/share/perch-font ]] && has_package xfonts-wqy; } ||
        ! grep -qxF "PERCH_TILED:BOOL=$with_maps" "$folder/CMakeCache.txt"; then
        quietly cmake -S "$root" -B "$folder" -G "Unix Makefiles" \
            ${CI:+-DPERCH_WERROR=ON -DPERCH_DEBUG_INFO=-g1} \
            -DPERCH_TILED=$with_maps "${TERSE[@]}" "$@"
    fi
}

# compile FOLDER TARGET
compile() {
    GLIBC_TUNABLES=$HUGE_PAGES quietly cmake --build "$1" --target "$2" --parallel "$cores"
}

# build FOLDER TARGET [CMAKE_OPTION...]
build() {
    local folder=$1 target=$2
    shift 2
    configure "$folder" "$@"
    compile "$root/$folder" "$target"
}

# build_sanitized TARGET
build_sanitized() {
    build build/sanitize "$1" -DPERCH_TESTS=ON -DPERCH_SANITIZE=ON -DCMAKE_BUILD_TYPE=Debug \
        "-DCMAKE_C_FLAGS_DEBUG=-g1 -Og"
}

# run_tests FOLDER [CTEST_OPTION...]
# More run at once than there are cores, since those with a window mostly wait for its frames.
run_tests() {
    local folder=$1
    shift
    ctest --test-dir "$root/$folder" --parallel $((2 * cores)) --output-on-failure \
        --no-tests=error "$@"
}
