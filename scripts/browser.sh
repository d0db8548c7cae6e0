# shellcheck shell=bash disable=SC2154
# Installs Perch, exports the games with it, and plays them in headless Chromium and Firefox. With
# --measure it times them instead, and with a word it runs only the test files that begin with that.

# shellcheck source=scripts/site.sh
source "$root/scripts/site.sh"

need "${SITE[@]}" chromium firefox-esr nodejs npm fonts-wqy-microhei sndfile-programs
if [[ ! -d $root/build/playwright/node_modules/puppeteer-core ]]; then
    echo "Installing with npm, into build/playwright: playwright-core, puppeteer-core" >&2
    quietly npm install --prefix "$root/build/playwright" --no-audit --no-fund playwright-core@1 \
        puppeteer-core@24
fi

scratch=$root/build/web/scratch
rm -rf "$scratch"
build build programs
quietly cmake --install "$root/build" --prefix "$scratch/prefix"
# The games in C get a Perch of their own, which upgrade.test.mjs changes.
cp -a "$scratch/prefix" "$scratch/upgraded-prefix"
perch=$scratch/upgraded-prefix/bin/perch
make_site "$perch" "$scratch"
if [[ ${1-} == --measure ]]; then
    exec node "$root/tests/browser/measure.mjs"
fi
node "$root/tests/browser/make_assets.mjs"
make_project bare Bare tests/browser/bare build/web/scratch/bare/assets
"$perch" export web "$project" --out "$scratch/bare/site"
make_project rooms Rooms tests/browser/rooms build/web/scratch/rooms/assets
"$perch" export web "$project" --out "$scratch/rooms/site"
for example in adventure versus; do
    make_project "$example" "${example^}" "examples/$example" "examples/$example/assets"
    "$perch" export web "$project" --out "$scratch/$example"
done
node --test --test-reporter=spec --test-concurrency="$cores" "$root/tests/browser/${1-}"*.test.mjs
