// Chromium, and the few things that every test does with the page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { launch } from "./chromium.js";
import { Host } from "./host.js";

/** @import { Browser, BrowserContextOptions, Frame, Page } from "playwright-core" */

/** Chromium draws in software here, and may share its cores. Tests wait on ticks, and this only ends a hang. */
const PATIENCE = 180_000;

/** @type {Promise<Browser> | undefined} */
let browser;
after(async () => (await browser)?.close());

/**
 * A test with a browser profile and a host of its own. It fails if the page throws, or asks another host for anything.
 * @param {string} name
 * @param {(page: Page, host: Host) => Promise<void>} body
 * @param {BrowserContextOptions} [options]
 */
export function pageTest(name, body, options) {
  test(name, async () => {
    browser ??= launch();
    const host = await Host.start();
    const usual = { viewport: { width: 640, height: 360 }, serviceWorkers: /** @type {const} */ ("block") };
    const context = await (await browser).newContext({ ...usual, ...options });
    context.setDefaultTimeout(PATIENCE);
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
    context.on("console", (line) => /panicked|Content Security/.test(line.text()) && faults.push(line.text()));
    context.on("request", (request) => {
      const isOurs = [host.address, host.framingAddress, "blob:"].some((start) => request.url().startsWith(start));
      if (!isOurs) faults.push(`it fetched ${request.url()}`);
    });
    try {
      await body(await context.newPage(), host);
    } finally {
      await context.close();
      host.stop();
      assert.deepEqual(faults, []);
    }
  });
}

/**
 * @param {Page} page
 * @param {Host} host
 */
export async function visit(page, host, query = "") {
  await page.goto(host.address + query);
  await loaded(page);
}

/** @param {Page | Frame} page */
export async function loaded(page) {
  await page.locator("#cover").waitFor({ state: "hidden" });
}

/** @param {Page | Frame} page */
export function state(page) {
  return page.evaluate(() => glyphbound.state());
}

/**
 * @param {Page | Frame} page
 * @param {string} scene
 */
export async function reach(page, scene) {
  await page.waitForFunction((scene) => glyphbound.state()?.scene === scene, scene);
}

/**
 * Waits for this many ticks, or for another game to begin.
 * @param {Page | Frame} page
 * @param {number} count
 */
export async function ticks(page, count) {
  const from = (await state(page)).tick;
  const hasPassed = (/** @type {number[]} */ [from, count]) => {
    const tick = glyphbound.state()?.tick ?? -1;
    return tick < from || tick >= from + count;
  };
  await page.waitForFunction(hasPassed, [from, count]);
}

/**
 * Presses each key in turn, and gives the game time to take it.
 * @param {Page} page
 * @param {string[]} keys
 */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await ticks(page, 12);
  }
}

/**
 * Holds a key, and gives how far right the hero went.
 * @param {Page} page
 * @param {string} key
 * @param {Page | Frame} game
 */
export async function walk(page, key, game = page) {
  const [before] = (await state(game)).hero.pos;
  await page.keyboard.down(key);
  await ticks(game, 20);
  await page.keyboard.up(key);
  await ticks(game, 2);
  return (await state(game)).hero.pos[0] - before;
}

/**
 * Repeats a press until the hero is free to walk.
 * @param {Page} page
 * @param {(scene: string) => Promise<unknown>} skip
 */
export async function skipToField(page, skip = (scene) => press(page, scene === "tutorial" ? "Enter" : "Escape")) {
  for (let tries = 0; tries < 40; tries++) {
    const { scene } = await state(page);
    if (scene === "field") return;
    await skip(scene);
  }
  assert.fail(`the game stays at ${(await state(page)).scene}`);
}

/**
 * Stops the page's clock, so that frames come only from `advance`. Call it before the visit.
 * @param {Page} page
 */
export function stopClock(page) {
  return page.addInitScript(() => {
    let now = 1000;
    /** @type {FrameRequestCallback | undefined} */
    let frame;
    const request = requestAnimationFrame;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => {
      if (callback.name !== "frame") return request(callback);
      frame = callback;
      return 0;
    };
    window.advance = (ticks) => {
      now += (ticks * 1000) / 60;
      frame?.(now);
    };
  });
}

/**
 * The file that `action` makes the page download.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 */
export async function downloadOf(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: await readFile(path) };
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} text
 */
export async function drop(page, name, text) {
  const transferOf = (/** @type {string[]} */ [name, text]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    return transfer;
  };
  await page.dispatchEvent("#game", "drop", { dataTransfer: await page.evaluateHandle(transferOf, [name, text]) });
}

/**
 * Waits for a notice that holds this text.
 * @param {Page | Frame} page
 * @param {string} text
 */
export function notice(page, text) {
  return page.locator("#notices").getByText(text).waitFor();
}

/**
 * The mean difference between two PNGs of one size, in levels of 255.
 * @param {Buffer} one
 * @param {Buffer} other
 */
export function difference(one, other) {
  const [a, b] = [PNG.sync.read(one), PNG.sync.read(other)];
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  return a.data.reduce((sum, level, at) => sum + Math.abs(level - b.data[at]), 0) / a.data.length;
}

/**
 * How many colours the page shows. The game shows dozens, and a blank canvas one.
 * @param {Page} page
 */
export async function colours(page) {
  const { data } = PNG.sync.read(await page.screenshot());
  return new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size;
}
