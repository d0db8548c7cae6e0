# shellcheck shell=bash disable=SC2154
# Records the demos of the title screens, and a route through each of Burrow's levels.

need "${ENGINE[@]}" "${TOOL[@]}"
build build programs

cd "$root" || exit
for tuning in classic floaty; do
    build/bin/flappy solve --tuning "$tuning" --seed 42 --goal 32 \
        --record "games/flappy/assets/demos/$tuning.replay"
done
build/bin/burrow solve --no-damage --record games/burrow/assets/demos/default.replay
for level in woods caves cliffs night; do
    build/bin/burrow solve "$level" --record "tests/burrow/routes/$level.replay"
done
build/bin/burrow solve --all --record tests/burrow/routes/all.replay
