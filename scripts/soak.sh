# shellcheck shell=bash disable=SC2154
# The long runs of tests/soak at their full length, under AddressSanitizer and UBSan.

need "${ENGINE[@]}" "${TILED[@]}" "${TESTS[@]}"
build_sanitized soaks
PERCH_SOAK=1 run_tests build/sanitize --tests-regex '^soak_' --verbose "$@"
