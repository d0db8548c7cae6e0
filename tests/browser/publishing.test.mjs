// A project's own style, and what a returning player gets after an update.
import assert from "node:assert/strict";
import { appendFileSync, copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { DESKTOP, SOURCE, Visit, age, levelsProject, start } from "./support.mjs";

const world = await start();
after(world.stop);

const read = (...parts) => readFileSync(path.join(...parts), "utf8");
const groundOf = (visit) => visit.page.evaluate(() => getComputedStyle(document.body).backgroundColor);

function edit(file, from, to) {
    assert.match(read(file), from);
    writeFileSync(file, read(file).replace(from, to));
}

test("web.css is laid over Perch's style, whole and as text", async (t) => {
    const { folder, publish, where } = levelsProject("styled");
    const words = "</style></STYLE ><script>document.title = 1</script><!-- {title} é";
    writeFileSync(path.join(folder, "web.css"), `\ufeff:root { --ground: #102030; }
/* A comment */ h1::after { content: "${words}"; }
* { letter-spacing: 1px; }
`);
    assert.deepEqual([publish(), publish()], ["", ""]);
    const visit = await Visit.during(t, world, where, DESKTOP);
    assert.equal(await groundOf(visit), "rgb(16, 32, 48)");
    assert.deepEqual(await visit.page.evaluate(() => {
        const { content, letterSpacing } = getComputedStyle(document.querySelector("h1"), "::after");
        return [content, letterSpacing, getComputedStyle(document.body).boxSizing, document.querySelectorAll("script:not(#words)").length];
    }), [`"${words}"`, "1px", "border-box", 1]);
});

test("an edit of the exported style moves into the project, and never over a file of its own", async (t) => {
    const { folder, publish, where } = levelsProject("edited");
    const page = path.join(folder, "site/index.html");
    publish();
    edit(page, /\n/g, "\r\n");
    assert.deepEqual([publish(), existsSync(path.join(folder, "web.css"))], ["", false]);
    edit(page, /--ground: ?#14101f/, "--ground: #003300");
    assert.match(publish(), /index\.html: warning: its style was edited.* web\.css/);
    assert.match(read(folder, "web.css"), /^:root{[^}]*#003300[^}]*}\n$/);
    assert.equal(publish(), "");
    assert.equal(await groundOf(await Visit.during(t, world, where, DESKTOP)), "rgb(0, 51, 0)");

    const own = read(folder, "web.css");
    const single = ["--single-file", "--out", path.join(folder, "one.html")];
    publish(...single);
    edit(single[2], /<\/head>/, "<style media=all>h1 { color: pink; }</style></head>");
    assert.match(publish(...single), /replaced-page-2\.html\n.*copy it into web\.css/);
    assert.match(read(folder, "replaced-page-2.html"), /color: pink/);
    assert.equal(read(folder, "web.css"), own);
});

test("so does an edit of a page from Perch 0.1, and only an edit", async (t) => {
    const { folder, publish, where } = levelsProject("released");
    const page = path.join(folder, "site/index.html");
    const released = path.join(SOURCE, "tests/formats/0.1/page.html");
    publish();
    copyFileSync(released, page);
    assert.match(publish(), /^.*may have been edited.*replaced-page-1\.html\n$/);
    assert.deepEqual([read(folder, "replaced-page-1.html"), existsSync(path.join(folder, "web.css"))], [read(released), false]);
    copyFileSync(released, page);
    edit(page, /<\/style>/, "body { background: navy; }</style>");
    assert.match(publish(), /its style was edited/);
    assert.equal(read(folder, "web.css"), "body { background: navy; }\n");
    assert.equal(await groundOf(await Visit.during(t, world, where, DESKTOP)), "rgb(0, 0, 128)");
});

test("a page that was edited anywhere is kept outside the site", () => {
    const { folder, publish } = levelsProject("tagged");
    const page = path.join(folder, "site/index.html");
    publish();
    for (const [i, [from, to]] of [
        [/<\/head>/, '<meta property="og:title" content="Mine"></head>'],
        [/<\/body>/, "<script>count()</script></body>"],
        [/(?<=})footer{[^}]*}/, ""],
        [/[^]*/, "<p>All mine"],
    ].entries()) {
        edit(page, from, to);
        const [edited, copy] = [read(page), `replaced-page-${i + 1}.html`];
        assert.match(publish(), new RegExp(`^.*index.html: warning: it .* edited.*${copy}\n$`));
        assert.ok(read(folder, copy) === edited);
    }
    assert.deepEqual([publish(), existsSync(path.join(folder, "web.css"))], ["", false]);
});

test("the files that web.css names go into the page, or stop the export", async (t) => {
    const { folder, publish, where } = levelsProject("papered");
    const style = path.join(folder, "web.css");
    const picture = path.join(SOURCE, "games/flappy/assets/logo.png");
    copyFileSync(picture, path.join(folder, "assets/my (paper).png"));
    writeFileSync(style, `/* url(no.png) isn't read */ h1::after { content: "url(no.png)"; filter: url(#none); }
body { background-image: URL( "assets/my (paper).png?v=2" ), url(./assets/my%20\\(paper\\).png); }
footer { background-image: image-set("assets/my (paper).png" type("image/png")); }
.unused { background: url(/icon.png), url(data:,x); }
`);
    assert.deepEqual([publish(), publish()], ["", ""]);
    const visit = await Visit.during(t, world, where, DESKTOP);
    const shown = await visit.page.evaluate(() => [document.body, document.querySelector("footer")]
        .map((part) => getComputedStyle(part).backgroundImage).join());
    assert.equal(shown.split(`url("data:image/png;base64,${readFileSync(picture, "base64")}")`).length - 1, 3);
    assert.ok(read(folder, "site/index.html").includes("url(/icon.png), url(data:,x)"));

    writeFileSync(style, "\nbody { background: url(lost.png); }");
    assert.throws(publish, /web\.css:2: error: "lost\.png" is missing/);
    writeFileSync(style, '@import "more.css";');
    assert.throws(publish, /web\.css:1: error: "more\.css" cannot go into the page/);
});

test("a returning player gets the update, and never one export's page with another's pack", async (t) => {
    const { folder, publish, where } = levelsProject("updated");
    const site = path.join(folder, "site");
    const update = (title) => {
        edit(path.join(folder, "game.ini"), /^title = .*/m, `title = ${title}`);
        publish();
    };
    update("First");
    age(site);
    const oldPack = readFileSync(path.join(site, "game.pack"));
    const visit = await Visit.during(t, world, where, DESKTOP);
    const address = visit.page.url();
    const comeBack = async () => {
        await visit.page.goto("about:blank");
        await visit.page.goto(address, { waitUntil: "commit" });
        await visit.until(() => ["playing", "stopped"].includes(document.body?.dataset.state));
        return [await visit.page.title(), await visit.page.textContent("#message")];
    };
    assert.deepEqual(await comeBack(), ["First", ""]);
    assert.equal(await visit.page.evaluate(() => performance.getEntriesByType("navigation")[0].transferSize), 0, "it was not cached");

    // Half way through the upload, the page is new and the pack is not.
    update("Second");
    const newPack = readFileSync(path.join(site, "game.pack"));
    writeFileSync(path.join(site, "game.pack"), oldPack);
    age(site, 300);
    const [title, message] = await comeBack();
    assert.deepEqual([title, /being updated/.test(message)], ["Second", true]);
    writeFileSync(path.join(site, "game.pack"), newPack);
    assert.deepEqual(await comeBack(), ["Second", ""]);

    appendFileSync(path.join(folder, "web.css"), "body { background: navy; }");
    publish();
    age(site, 200);
    await comeBack();
    assert.equal(await groundOf(visit), "rgb(0, 0, 128)");
});
