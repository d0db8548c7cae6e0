# shellcheck shell=bash disable=SC2154
# Holds `perch map` against Tiled itself, and against a set of public maps beside the checkout.

need "${ENGINE[@]}" "${TOOL[@]}" tiled python3-pil python3-numpy
build build perch_tool

/usr/bin/python3 -B "$root/tests/oracle/compare.py" "$root/build/bin/perch" "$@"
public_set=$root/../shared/tools/check-maps
if [[ -x $public_set ]]; then
    "$public_set" "$root/build/bin/perch"
else
    echo "Skipped the public maps: there is no $public_set"
fi
