# shellcheck shell=bash disable=SC2154
# Runs every benchmark, and prints the table that they fill. `root` is the checkout.

need "${ENGINE[@]}" "${TILED[@]}" "${BENCH[@]}" libjansson-dev binutils xvfb love "${WEB[@]}" nodejs python3
build build benchmarks -DPERCH_BENCH=ON
rm -f "$root/build/bench/web/CMakeCache.txt" # The checkout or the toolchain may have changed.
quietly cmake -S "$root/bench/sprites/web" -B "$root/build/bench/web" \
    --toolchain "$root/cmake/web/toolchain.cmake"
compile "$root/build/bench/web" all

export BENCH_TABLE=$root/build/bench/table.md
printf '%s\n' '| Workload | Perch | Against | That | Ratio | Target |' \
    '|---|--:|---|--:|---|---|' >"$BENCH_TABLE"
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
    # As Markdown, in columns. Only the first byte of a character counts towards its width.
    LC_ALL=C awk -F'|' '
        function size(text) { gsub(/[\200-\277]/, "", text); return length(text) }
        NR == FNR { for (i = 2; i < NF; i++) if (size($i) > width[i]) width[i] = size($i); next }
        {
            line = "|"
            for (i = 2; i < NF; i++) {
                while (size($i) < width[i]) $i = (FNR == 2 ? "-" $i : $i " ")
                line = line $i "|"
            }
            print line
        }
    ' "$BENCH_TABLE" "$BENCH_TABLE"
    if grep -q Chipmunk2D "$BENCH_TABLE"; then
        echo "Chipmunk2D is a rigid-body engine, and solves a more general problem."
    fi
fi
if ((status != 0)); then
    echo "Some results DIFFERED; see FAILED above." >&2
fi
exit "$status"
