// Chromium, and the few things that every test does with the page.

import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { LAUNCH, launch } from "./chromium.js";
import { scratch } from "./desktop.js";
import { Host } from "./host.js";

/** @import { Browser, BrowserContext, BrowserContextOptions, Frame, Page } from "playwright-core" */

/** Chromium draws in software here, and may share its cores. Tests wait on ticks, and this only ends a hang. */
const PATIENCE = Number(process.env.PATIENCE ?? 180_000);
const VIEWPORT = { width: 640, height: 360 };

/** @type {Promise<Browser> | undefined} */
let browser;
after(async () => (await browser)?.close());

/**
 * A test with a private window and a host of its own.
 * @param {string} name
 * @param {(page: Page, host: Host) => Promise<void>} body
 * @param {BrowserContextOptions} [options]
 */
export function pageTest(name, body, options) {
  test(name, async () => {
    browser ??= launch();
    await watch(await (await browser).newContext({ viewport: VIEWPORT, serviceWorkers: "block", ...options }), body);
  });
}

/**
 * A test in a Chromium of its own, with a profile that lasts as a player's does, and is no private window.
 * @param {string} name
 * @param {{ flags?: string[], preferences?: object }} setUp
 * @param {(page: Page, host: Host) => Promise<void>} body
 */
export function profileTest(name, { flags = [], preferences = {} }, body) {
  test(name, async () => {
    const profile = await mkdtemp(scratch("chromium-"));
    await mkdir(`${profile}/Default`);
    await writeFile(`${profile}/Default/Preferences`, JSON.stringify(preferences));
    const options = { ...LAUNCH, args: [...LAUNCH.args, ...flags], viewport: VIEWPORT };
    await watch(await chromium.launchPersistentContext(profile, options), body);
  });
}

/**
 * Runs a test's body, and closes the context. It fails if the page throws, or asks another host for anything.
 * @param {BrowserContext} context
 * @param {(page: Page, host: Host) => Promise<void>} body
 */
async function watch(context, body) {
  const host = await Host.start();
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
 * Repeats a press until the hero is free to walk. The field shows for a moment before a lesson, so it has to last.
 * @param {Page} page
 * @param {(scene: string) => Promise<unknown>} skip
 */
export async function skipToField(page, skip = (scene) => press(page, scene === "tutorial" ? "Enter" : "Escape")) {
  for (let tries = 0; tries < 40; tries++) {
    const { scene } = await state(page);
    await (scene === "field" ? ticks(page, 20) : skip(scene));
    if (scene === "field" && (await state(page)).scene === "field") return;
  }
  assert.fail(`the game stays at ${(await state(page)).scene}`);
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
 * Drags a file from the desktop, and drops it on the game.
 * @param {Page} page
 * @param {string} path
 */
export async function drop(page, path) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 20, y: 20, data });
  }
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
