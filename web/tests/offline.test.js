// Playing offline, installing, and new versions.

import assert from "node:assert/strict";
import { loaded, notice, pageTest, profileTest, state, ticks, visit } from "./browser.js";

/** @import { Page } from "playwright-core" */
/** @import { Host } from "./host.js" */

const WITH_WORKER = /** @type {const} */ ({ serviceWorkers: "allow" });

/** @param {Page} page */
const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

/**
 * Puts a version with another title on the host.
 * @param {Host} host
 * @param {string} title
 */
async function publish(host, title) {
  const [html, worker] = [String(await host.read("index.html")), String(await host.read("service-worker.js"))];
  host.changed.set("index.html", html.replace(/<title>.*<\/title>/, `<title>${title}</title>`));
  host.changed.set("service-worker.js", `${worker}// ${title}\n`);
}

/**
 * Comes back to the tab, at which the page looks for a new version.
 * @param {Page} page
 */
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

pageTest(
  "after one visit it plays with the host gone, and takes a new version only once all of it has come",
  async (page, host) => {
    await visit(page, host);
    await kept(page);
    assert.equal(await page.locator("#notices").innerText(), "");

    await publish(host, "half uploaded");
    host.changed.set("style.css", "");
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready)
        .update()
        .then(() => navigator.serviceWorker.ready);
      if (installing) await new Promise((end) => installing.addEventListener("statechange", end));
    });
    host.isDown = true;
    await visit(page, host, "?level=yard");
    await ticks(page, 30);
    assert.deepEqual([await page.title(), (await state(page)).area], ["Glyphbound", "yard"]);
    assert.equal(await page.locator("#notices").innerText(), "");

    host.isDown = false;
    host.changed.clear();
    await publish(host, "second");
    await comeBack(page);
    await notice(page, "A new version is ready");
    host.isDown = true;
    await page.getByRole("button", { name: "Save and restart" }).click();
    await page.waitForFunction(() => document.title === "second");
    await loaded(page);
    assert.equal((await page.evaluate(() => caches.keys())).length, 1, "the old versions are dropped");
  },
  WITH_WORKER,
);

profileTest("Chromium finds nothing against installing it", {}, async (page, host) => {
  await page.goto(host.address);
  const devtools = await page.context().newCDPSession(page);
  assert.deepEqual(await devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
});
