// Measures how long the page holds the browser's thread, in each slice of loading and each frame of play.
// Frames come one tick apart, as on a machine that keeps up. Usage: node bench.js [PART...]

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { launch } from "./chromium.js";
import { stopClock } from "./clock.js";
import { desktop, scratch, simulate } from "./desktop.js";
import { Host } from "./host.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number, args: any }} TraceEvent */

/** In milliseconds. */
const BUDGET = 12;

/** @type {Record<string, (page: Page) => Promise<unknown>>} What each part does once the page has loaded. */
const PARTS = {
  loading: async () => {},
  title: (page) => play(page, 1800),
  // This is the desktop benchmark's work too, so the finished frame is not handed to the graphics card.
  campaign: async (page) => {
    await page.evaluate(() => {
      const skip = () => {};
      Object.assign(WebGL2RenderingContext.prototype, { texSubImage2D: skip, drawArrays: skip });
    });
    await replay(page);
  },
  // No game is played. Every frame does the same sum, so any spread is the machine's or the browser's.
  control: async (page) => {
    await page.evaluate(() => {
      const terms = new Float64Array(1000).fill(1);
      window.advance = () => {
        for (let term = 1; term < 300_000; term++) terms[term % 1000] += 1 / term;
      };
    });
    await play(page, 140_000);
  },
  rematch: (page) => replay(page, "--rematch", "--ticks", "7200"),
  trial: (page) => replay(page, "--duel", "--ticks", "1800"),
  gif: async (page) => {
    await replay(page, "--level", "forest", "--ticks", "900");
    await page.keyboard.press("F12");
    await page.keyboard.press("F10");
    let downloads = 0;
    page.on("download", () => downloads++);
    while (downloads < 2) await play(page, 10).then(() => page.waitForTimeout(200));
  },
  // The inspector, the CRT, photo mode with a picture taken, the map and the pause menu.
  menus: async (page) => {
    await replay(page, "--level", "forest", "--ticks", "900");
    await type(page, "F3", "F2", "F9", "KeyQ", "KeyT", "ArrowLeft", "KeyC", "Space", "F9", "F3", "F2");
    await type(page, "KeyM", "KeyM", "Escape", "ArrowDown", "Enter", "Escape");
  },
  // A stroke is saved, and the content is then loaded again.
  painter: async (page) => {
    await replay(page, "--level", "forest", "--ticks", "60");
    await type(page, "F4", "Space", "Space", "KeyS");
    await play(page, 1200);
    if (!(await page.evaluate(() => Object.keys(localStorage).join())).includes("painted/")) throw new Error("unsaved");
  },
  // The example quest is dropped, and Glyphbound is then picked from its shelf.
  cartridge: async (page) => {
    const quest = fileURLToPath(new URL("../../examples/pumpkin-night", import.meta.url));
    await desktop("pack", quest, scratch("quest.png"));
    await replay(page, "--level", "yard", "--ticks", "60");
    await drop(page, "quest.png");
    while ((await page.evaluate(() => glyphbound.state().area)) === "yard") await play(page, 10);
    await play(page, 300);
    await type(page, "ArrowUp", "ArrowUp", "ArrowUp", "Enter", "Enter");
    await play(page, 600);
    if ((await page.title()) !== "Glyphbound") throw new Error("the shelf did not lead back");
  },
};

const [host, browser] = [await Host.start(), await launch()];
console.log(
  "Milliseconds of the thread's processor time, and in brackets by the clock, which a busy machine stretches.",
);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  // The game draws the same 640×360 pixels at any size, and the rest is the graphics card's work.
  const page = await browser.newPage({ viewport: { width: 64, height: 36 }, serviceWorkers: "block" });
  await stopClock(page, { runsInFrames: ["painter", "cartridge"].includes(name) });
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  await page.goto(host.address);
  await page.waitForFunction(() => "glyphbound" in window, undefined, { polling: 500, timeout: 0 });
  await PARTS[name](page);
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await page.close();
  report(name, name === "loading" ? slices(events) : events.filter(isFrame), events.filter(isCollection));
}
await browser.close();
host.stop();

/**
 * Drops the bot's recording on the page, so that its thinking is no part of a frame, and plays it through.
 * @param {Page} page
 * @param {string[]} flags
 */
async function replay(page, ...flags) {
  const [{ tick }] = await simulate("--bot", ...flags, "--record", scratch("run.txt"));
  await drop(page, "run.txt");
  await page.waitForFunction(() => glyphbound.state().scene !== "title", undefined, { timeout: 0 });
  await play(page, tick);
}

/**
 * @param {Page} page
 * @param {string} name A scratch file.
 */
async function drop(page, name) {
  const dropOnPage = (/** @type {string[]} */ [name, base64]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  await page.evaluate(dropOnPage, [name, await readFile(scratch(name), "base64")]);
}

/**
 * Presses each key, and plays half a second.
 * @param {Page} page
 * @param {string[]} keys
 */
async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key).then(() => play(page, 30));
}

/**
 * Runs each frame as a task of its own, which the trace then times.
 * @param {Page} page
 * @param {number} frames
 */
function play(page, frames) {
  const run = (/** @type {number} */ left) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = function timedFrame() {
        advance(1);
        if (--left > 0) port2.postMessage(0);
        else resolve(0);
      };
      port2.postMessage(0);
    });
  return page.evaluate(run, frames);
}

/** @param {TraceEvent} event */
function isFrame({ name, args }) {
  return name === "FunctionCall" && args.data?.functionName === "timedFrame";
}

/** @param {TraceEvent} event */
function isCollection({ name }) {
  return name === "MajorGC" || name === "MinorGC";
}

/**
 * @param {TraceEvent} inner
 * @param {TraceEvent} outer
 */
function isWithin(inner, { pid, tid, ts, dur = 0 }) {
  return inner.pid === pid && inner.tid === tid && inner.ts >= ts && inner.ts < ts + dur;
}

/**
 * In milliseconds.
 * @param {TraceEvent} event
 */
function byClock({ dur = 0 }) {
  return dur / 1000;
}

/**
 * A thread cannot work for longer than the time that passes, though its count on a virtual machine can jump.
 * @param {TraceEvent} event
 */
function onProcessor({ dur = 0, tdur = 0 }) {
  return Math.min(tdur, dur) / 1000;
}

/**
 * Loading is `async`, so its slices run as microtasks, on the thread that parsed the page.
 * @param {TraceEvent[]} events
 */
function slices(events) {
  const main = events.findLast(({ name, args }) => name === "ParseHTML" && args.beginData?.url === host.address);
  return events.filter(({ name, pid, tid }) => name === "RunMicrotasks" && pid === main?.pid && tid === main?.tid);
}

/**
 * @param {string} name
 * @param {TraceEvent[]} events
 * @param {TraceEvent[]} collections The browser's pauses to collect garbage.
 */
function report(name, events, collections) {
  const [processor, clock] = [onProcessor, byClock].map((time) => events.map(time).sort((a, b) => a - b));
  const both = (/** @type {(times: number[]) => string | number} */ of) => `${of(processor)} (${of(clock)})`;
  const at = (/** @type {number} */ share) => both((times) => times[Math.floor(share * (times.length - 1))].toFixed(2));
  const over = both((times) => times.filter((time) => time > BUDGET).length);
  console.log(
    `${name}: median ${at(0.5)}, 99% ${at(0.99)}, worst ${at(1)}; ${over} of ${events.length} over ${BUDGET}`,
  );
  const late = events.sort((a, b) => a.ts - b.ts).filter((event) => onProcessor(event) > BUDGET * 0.75);
  for (const event of late.slice(0, 20)) {
    const pauses = collections.filter((pause) => isWithin(pause, event));
    const garbage = pauses.reduce((sum, pause) => sum + onProcessor(pause), 0).toFixed(1);
    console.log(`  number ${events.indexOf(event)} took ${onProcessor(event).toFixed(1)}, with ${garbage} on garbage`);
  }
}
