# shellcheck shell=bash disable=SC2154
# Installs Perch, exports the games with it, and plays them in headless Chromium and Firefox. With
# --measure it times them instead.

# shellcheck source=scripts/site.sh
source "$root/scripts/site.sh"

need "${SITE[@]}" chromium firefox-esr nodejs npm fonts-wqy-microhei
if [[ ! -d $root/build/playwright/node_modules/puppeteer-core ]]; then
    echo "Installing with npm, into build/playwright: playwright-core, puppeteer-core" >&2
    quietly npm install --prefix "$root/build/playwright" --no-audit --no-fund playwright-core@1 \
        puppeteer-core@24
fi

scratch=$root/build/web/scratch
rm -rf "$scratch"
build build programs
quietly cmake --install "$root/build" --prefix "$scratch/prefix"
make_site "$scratch/prefix/bin/perch"
if [[ ${1-} == --measure ]]; then
    exec node "$root/tests/browser/measure.mjs"
fi
for game in flappy burrow; do
    "$scratch/prefix/bin/perch" export web "$root/build/web/$game" --single-file --out "$scratch/$game.html"
done
node --test --test-reporter=spec --test-concurrency="$cores" "$root"/tests/browser/*.test.mjs
