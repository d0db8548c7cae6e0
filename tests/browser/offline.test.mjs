// An installed page starts with its server stopped, and still gets its updates.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { FirefoxVisit, startFirefox } from "./firefox.mjs";
import { DESKTOP, Visit, age, levelsProject, start } from "./support.mjs";

async function untilKept(visit) {
    const isKept = async () => {
        const [names, version] = [await caches.keys(), document.getElementById("version").value];
        const own = names.filter((name) => name.includes(location.pathname));
        const { installing, waiting } = await navigator.serviceWorker.ready;
        return own.length === 1 && own[0].endsWith(version) && navigator.serviceWorker.controller && !installing && !waiting && true;
    };
    while (!(await visit.page.evaluate(isKept))) {
        await visit.advance(1);
    }
}

for (const [name, launch, Kind] of [["Chromium", start, Visit], ["Firefox", startFirefox, FirefoxVisit]]) {
    test(`in ${name} a page starts with the server stopped, before and after an update`, { timeout: 200000 }, async (t) => {
        const { folder, publish, where } = levelsProject(`offline-${name}`);
        publish();
        age(path.join(folder, "site"));
        const world = await launch();
        const { server } = world;
        const { port } = server.address();
        const visit = await Kind.during(t, world, where, DESKTOP);
        t.after(world.stop);
        if (visit.devtools) {
            const { installabilityErrors } = await visit.devtools.send("Page.getInstallabilityErrors");
            assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
        }
        const playOffline = async () => {
            await untilKept(visit);
            server.close();
            server.closeAllConnections();
            await visit.reload();
            await visit.press("Enter");
            await visit.until(() => window.advance(1) ?? window.tune);
            assert.ok(await visit.moves());
            await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
            return visit.page.title();
        };
        assert.notEqual(await playOffline(), "Newer");
        writeFileSync(path.join(folder, "game.ini"), "title = Newer\nfirst_level = first\n");
        publish();
        await visit.reload();
        assert.equal(await visit.page.title(), "Newer");
        assert.equal(await playOffline(), "Newer");
    });
}
