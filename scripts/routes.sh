# shellcheck shell=bash disable=SC2154
# Records the demos of the title screens, a route through Burrow's second world, and the README's film.

need "${ENGINE[@]}" "${TOOL[@]}" ffmpeg
build build programs

cd "$root" || exit
for tuning in classic floaty; do
    build/bin/flappy solve --tuning "$tuning" --seed 42 --goal 32 \
        --record "games/flappy/assets/demos/$tuning.replay"
done
# Burrow's end before the view reaches the map's edge, where the hero would pass behind the menu.
for demo in default:1540 classic:1700; do
    build/bin/burrow solve --no-damage --tuning "${demo%:*}" --record build/demo.replay
    build/bin/burrow run --replay build/demo.replay --ticks "${demo#*:}" \
        --record "games/burrow/assets/demos/${demo%:*}.replay"
done
# The first world's routes are the first release's, and stay as they are.
build/bin/burrow solve thaw --all --record tests/burrow/routes/second_world.replay
build/bin/burrow run --replay games/burrow/assets/demos/default.replay --from 150 --ticks 390 \
    --zoom 2 --video docs/images/burrow.gif
