// The page plays and draws just as the desktop does, and its pictures and recordings download.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { difference, downloadOf, drop, notice, pageTest, press, state, ticks, visit, walk } from "./browser.js";
import { stopClock } from "./clock.js";
import { desktop, scratch, simulate } from "./desktop.js";

/** @import { Page } from "playwright-core" */

/**
 * Plays on from a game's first tick, with a frame every twelve ticks, and compares the hash each second.
 * @param {Page} page
 * @param {string[]} wanted
 */
async function holdTo(page, wanted) {
  await page.evaluate(() => advance(0));
  const play = (/** @type {number[]} */ [first, length]) =>
    Array.from({ length }, (_, second) => {
      for (let frame = 0; frame < 5; frame++) advance(first + second + frame === 0 ? 11 : 12);
      const { tick, hash } = glyphbound.state();
      return `${tick} ${hash}`;
    });
  for (let first = 0; first < wanted.length; first += 30) {
    const part = wanted.slice(first, first + 30);
    assert.deepEqual(await page.evaluate(play, [first, part.length]), part);
  }
}

/** @param {State[]} states */
const hashesOf = (states) => states.filter(({ tick }) => tick % 60 === 0).map(({ tick, hash }) => `${tick} ${hash}`);

pageTest(
  "a dropped replay of the whole campaign has the desktop's hash at every second",
  async (page, host) => {
    const states = await simulate("--bot", "--seed", "3", "--every", "60", "--record", scratch("campaign.txt"));
    assert.ok(states.at(-1)?.progress.finished);
    await stopClock(page);
    await visit(page, host);
    await drop(page, scratch("campaign.txt"));
    await page.waitForFunction(() => glyphbound.state().scene !== "title");
    const wanted = hashesOf(states.slice(0, -1));
    await holdTo(page, wanted);
  },
  { viewport: { width: 64, height: 36 } },
);

for (const query of [
  "level=yard&seed=5&bot=casual&give=flame:3,l:max&difficulty=hard",
  "duel&seed=2&bot",
  "rematch&seed=4&players=2&bot",
  "level=forest&seed=1&bot&language=es",
  "code=0000-018G-0Y15&bot",
]) {
  pageTest(`?${query} plays and draws as those flags do`, async (page, host) => {
    const flags = [...query.split("&").map((flag) => `--${flag}`), "--ticks", "900"];
    const states = await simulate(...flags, "--every", "60");
    await desktop("screenshot", scratch("frame.png"), ...flags);
    await stopClock(page);
    await visit(page, host, `?${query}`);
    await holdTo(page, hashesOf(states));
    assert.deepEqual(await state(page), states.at(-1));
    assert.ok(difference(await page.screenshot(), await readFile(scratch("frame.png"))) < 0.1);
  });
}

for (const [tube, height] of Object.entries({ monitor: 1080, arcade: 900, television: 1080, amber: 720 })) {
  const width = (height * 16) / 9;
  pageTest(
    `the ${tube} tube on the page is the desktop's, at ${width}x${height}`,
    async (page, host) => {
      await stopClock(page);
      await visit(page, host, `?level=forest&seed=1&crt=${tube}`);
      await page.evaluate(() => advance(10));
      const flags = ["--level=forest", "--seed=1", `--ticks=${(await state(page)).tick}`];
      await desktop("screenshot", scratch("tube.png"), ...flags, `--crt=${tube}`, `--size=${width}x${height}`);
      const mean = difference(await page.screenshot(), await readFile(scratch("tube.png")));
      assert.ok(mean < 1, `they differ by ${mean}`);
    },
    { viewport: { width, height } },
  );
}

pageTest(
  "the CRT on the page is the one in a downloaded screenshot, which the desktop's code makes",
  async (page, host) => {
    await stopClock(page);
    await visit(page, host, "?level=forest&seed=1&crt");
    await page.evaluate(() => advance(10));
    const shown = await page.screenshot();
    await page.keyboard.press("F12");
    const { name, bytes } = await downloadOf(page, () => page.evaluate(() => advance(0)));
    assert.match(name, /^glyphbound-\d{8}-\d{6}\.png$/);
    const mean = difference(shown, bytes);
    assert.ok(mean < 1, `they differ by ${mean}`);
  },
  { viewport: { width: 1920, height: 1080 } },
);

pageTest("F10 downloads a GIF", async (page, host) => {
  await visit(page, host, "?level=yard");
  await walk(page, "ArrowRight");
  const { name, bytes } = await downloadOf(page, () => press(page, "F10"));
  assert.match(name, /\.gif$/);
  assert.deepEqual([bytes.toString("latin1", 0, 6), bytes.readUInt16LE(6), bytes.at(-1)], ["GIF89a", 640, 0x3b]);
  // Each frame opens with a graphic control extension.
  assert.ok(bytes.toString("latin1").split("\x21\xf9\x04").length > 10);
});

pageTest("a picture whose worker has not loaded says so each time", async (page, host) => {
  host.changed.set("threads/pictures.js", "import './missing.js';");
  await visit(page, host, "?level=yard");
  await notice(page, "its worker is not running");
  await page.getByRole("button", { name: "Close" }).click();
  await press(page, "F12");
  await notice(page, "its worker is not running");
});

pageTest("a recording downloads, and the desktop repeats it", async (page, host) => {
  await visit(page, host, "?level=yard&record");
  await walk(page, "ArrowRight");
  await press(page, "KeyZ");
  const { tick, hash } = await state(page);
  await page.keyboard.press("F1");
  const row = page.getByRole("row", { name: /glyphbound-.*\.txt/ });
  const { path } = await downloadOf(page, () => row.getByRole("button", { name: "Export" }).click());
  assert.equal((await simulate("--replay", path, "--ticks", String(tick)))[0].hash, hash);
});

pageTest("a dropped file that is no replay is refused by name, and play goes on", async (page, host) => {
  await visit(page, host, "?level=yard");
  await writeFile(scratch("<i>notes.txt"), "30 right\n5 sideways\n");
  await drop(page, scratch("<i>notes.txt"));
  await notice(page, "<i>notes.txt:2: ");
  await ticks(page, 5);
  assert.equal((await state(page)).area, "yard");
});
