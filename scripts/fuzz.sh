# shellcheck shell=bash disable=SC2154
# Runs libFuzzer, with ASan and UBSan, on each reader of users' files.
#   ./run fuzz [--minutes N] [READER...]

need "${COMPILER[@]}" "${CODECS[@]}" "${TILED[@]}" "${TESTS[@]}" clang clang-fuzzer-runtime

fuzz_folder=$root/build/fuzz
minutes=
if [[ ${1-} == --minutes ]]; then
    minutes=${2-}
    if [[ ! $minutes =~ ^[1-9][0-9]*$ ]]; then
        echo "./run fuzz: --minutes needs a whole number, for each reader" >&2
        exit 2
    fi
    shift 2
fi

# The tries of each reader's short pass, which take it a few seconds.
declare -A tries=([tmx]=3000 [json]=3000 [level]=600 [replay]=3000 [tuning]=600 [store]=2000
    [animation]=30000 [image]=10000 [font]=2000 [ini]=10000 [po]=10000 [link]=10000
    [sheet]=10000 [signals]=400)
(($#)) || set -- "${!tries[@]}"
for reader in "$@"; do
    if [[ ! ${tries[$reader]-} ]]; then
        echo "./run fuzz: there is no reader \"$reader\"; there are: ${!tries[*]}" >&2
        exit 2
    fi
done

# Copies the project's own files that suit a reader into a folder.
gather_seeds() {
    local reader=$1 folder=$2
    case $reader in
    tmx | level) cp "$root"/tests/burrow/maps/*.tmx "$folder" ;;
    replay) cp "$root"/tests/burrow/*.replay "$folder" ;;
    tuning) cp "$root"/games/flappy/assets/tunings/* "$folder" ;;
    esac
    cp "$root/tests/fuzz/inputs/$reader"/* "$folder"
}

# A long run goes on from the corpus of the last. The short pass starts afresh, with a fixed seed.
fuzz() {
    local reader=$1 corpus=$fuzz_folder/corpus/$1 log=$fuzz_folder/$1.log
    local extent=(-max_total_time=$((minutes * 60)) -entropic_scale_per_exec_time=1)
    if [[ ! $minutes ]]; then
        corpus=$fuzz_folder/short/$reader
        extent=(-seed=1 -runs="${tries[$reader]}")
        rm -rf "$corpus"
    fi
    mkdir -p "$corpus"
    gather_seeds "$reader" "$corpus"
    if ! "$fuzz_folder/tests/fuzz/fuzz_$reader" "$corpus" "${extent[@]}" -max_len=8192 -timeout=60 \
        -dict="$root/tests/fuzz/words/$reader.txt" -artifact_prefix="$fuzz_folder/$reader-" \
        >"$log" 2>&1; then
        tail -n 60 "$log" >&2
        echo "$reader: a fault. Once it is mended, keep its input in tests/fuzz/inputs/$reader/." >&2
        return 1
    fi
    echo "$reader: $(grep '^Done' "$log")"
}

CC=clang build build/fuzz fuzzers -DPERCH_TESTS=ON -DPERCH_FUZZ=ON -DPERCH_SANITIZE=ON \
    -DPERCH_PLATFORM=headless -DPERCH_WORKBENCH=OFF \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-gline-tables-only \
    -DCMAKE_C_FLAGS="-fsanitize=fuzzer-no-link -fsanitize-coverage-ignorelist='$root/tests/fuzz/uncounted.txt'"
for reader in "$@"; do
    fuzz "$reader"
done
