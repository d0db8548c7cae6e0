# shellcheck shell=bash disable=SC2154
# The long runs of tests/soak at their full length, under AddressSanitizer and UBSan.

need "${ENGINE[@]}" "${TILED[@]}" "${TESTS[@]}"
build build/sanitize soaks -DPERCH_TESTS=ON -DPERCH_SANITIZE=ON -DCMAKE_BUILD_TYPE=Debug
PERCH_SOAK=1 run_tests build/sanitize --tests-regex '^soak_' --verbose "$@"
