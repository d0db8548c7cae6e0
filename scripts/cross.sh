# shellcheck shell=bash disable=SC2154
# Builds the games with each compiler and as WebAssembly, and compares their runs.

for compiler in gcc clang; do
    build "build/cross/$compiler-O0" programs -DPERCH_PLATFORM=headless \
        -DCMAKE_C_COMPILER="$compiler" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-O0
    build "build/cross/$compiler-native" programs -DPERCH_PLATFORM=headless \
        -DCMAKE_C_COMPILER="$compiler" -DCMAKE_C_FLAGS=-march=native
done
build build/cross/wasm programs --toolchain "$root/cmake/wasi.cmake" -DPERCH_TILED=OFF
python3 -B "$root/tests/cross/compare.py" "$root/build/cross"
