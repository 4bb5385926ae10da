// Playing offline, installing, and new versions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { loaded, notice, pageTest, state, ticks, visit } from "./browser.js";
import { LAUNCH } from "./chromium.js";
import { Host } from "./host.js";

/** @import { Page } from "playwright-core" */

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
  host.changed.set("service-worker.js", worker.replace('\\"version\\":\\"', `$&${title}`));
}

pageTest(
  "after one visit it plays with the host gone",
  async (page, host) => {
    await visit(page, host);
    await kept(page);
    host.isDown = true;
    await visit(page, host, "?level=yard");
    await ticks(page, 30);
    assert.equal((await state(page)).area, "yard");
    assert.equal(await page.locator("#notices").innerText(), "");
  },
  WITH_WORKER,
);

pageTest(
  "a new version is offered during play, and otherwise starts at the next visit",
  async (page, host) => {
    await visit(page, host);
    await kept(page);
    await publish(host, "second");
    await visit(page, host);
    await notice(page, "A new version is ready");
    await page.getByRole("button", { name: "Save and restart" }).click();
    await page.waitForFunction(() => document.title === "second");
    await loaded(page);

    await publish(host, "third");
    await visit(page, host);
    await notice(page, "A new version is ready");
    await page.reload({ waitUntil: "commit" });
    await page.waitForFunction(() => document.title === "third");
    await loaded(page);
    assert.equal((await page.evaluate(() => caches.keys())).length, 1, "the old versions are dropped");
  },
  WITH_WORKER,
);

test("Chromium finds nothing against installing it", async () => {
  // Nothing can be installed from a private window, which is what the other tests have.
  const [host, context] = [await Host.start(), await chromium.launchPersistentContext("", LAUNCH)];
  try {
    const page = await context.newPage();
    await page.goto(host.address);
    const devtools = await context.newCDPSession(page);
    assert.deepEqual(await devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  } finally {
    await context.close();
    host.stop();
  }
});
