# shellcheck shell=bash disable=SC2154
# Builds the games with each compiler, for Arm and as WebAssembly, and compares their runs.

need "${ENGINE[@]}" "${TOOL[@]}" "${WEB[@]}" nodejs gcc-aarch64-linux-gnu libc6-dev-arm64-cross \
    qemu-user python3 python3-pil python3-numpy

# build_probes NAME CMAKE_OPTION...
build_probes() {
    local folder=$root/build/cross/$1
    shift
    # CMake refuses a folder that was made while the checkout lay somewhere else.
    if ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root/tests/cross" "$folder/CMakeCache.txt" 2>/dev/null; then
        rm -rf "$folder"
    fi
    quietly cmake -S "$root/tests/cross" -B "$folder" -G "Unix Makefiles" ${CI:+-DPERCH_WERROR=ON} \
        -DCMAKE_BUILD_TYPE=Release "${TERSE[@]}" "$@"
    compile "$folder" all
}

build_probes gcc-O0 -DCMAKE_C_COMPILER=gcc -DCMAKE_C_FLAGS_RELEASE=-O0
for compiler in gcc clang; do
    build_probes "$compiler-O3" -DCMAKE_C_COMPILER="$compiler" -DCMAKE_C_FLAGS_RELEASE="-O3 -march=native"
done
build_probes aarch64 --toolchain "$root/cmake/aarch64.cmake" -DCMAKE_C_FLAGS_RELEASE=-O2
build_probes wasm --toolchain "$root/cmake/wasi.cmake" -DCMAKE_C_FLAGS_RELEASE=-O2
build build perch_tool
/usr/bin/python3 -B "$root/tests/cross/compare.py" "$root/build/cross" "$root/build/bin/perch"
