# shellcheck shell=bash disable=SC2154
# Runs every benchmark, and prints the table that they fill. `root` is the checkout.

need "${ENGINE[@]}" "${TILED[@]}" "${BENCH[@]}" binutils xvfb love
build build benchmarks -DPERCH_BENCH=ON

export BENCH_TABLE=$root/build/bench/table.md
printf '%s\n' '| Workload | Perch | Against | That | Ratio | Target |' >"$BENCH_TABLE"
status=0
for benchmark in "$root"/build/bench/bench_*; do
    "$benchmark" "$@" || status=$?
    if ((status == 2)); then
        exit 2
    fi
done

echo
if [[ " $* " == *" --quick "* ]]; then
    echo "With --quick, the times are too few to quote."
else
    awk -F'|' '
        NR == FNR { for (i = 2; i < NF; i++) if (length($i) > width[i]) width[i] = length($i); next }
        { for (i = 2; i < NF; i++) printf "|%-" width[i] "s", $i; print "|" }
    ' "$BENCH_TABLE" "$BENCH_TABLE"
    echo "Chipmunk2D is a rigid-body engine, and solves a more general problem."
fi
if ((status != 0)); then
    echo "Some results DIFFERED; see FAILED above." >&2
fi
exit "$status"
