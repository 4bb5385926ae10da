// Measures how long the page's script holds the browser's thread, in loading and in each frame of play.

import { launch } from "./chromium.js";
import { Host } from "./host.js";

/** Each query, and the ticks to play of it. */
const RUNS = new Map([
  ["", 600],
  ["?level=forest&seed=1&bot", 1800],
  ["?level=loom&seed=1&bot&give=flame:3,l:max", 1800],
  ["?rematch&seed=1&bot", 1800],
  ["?duel&seed=1&bot", 600],
]);
const BUDGET = 12;

/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number }} TraceEvent */

const [host, browser] = [await Host.start(), await launch()];
console.log("Milliseconds by the clock, and in brackets on the processor, which a busy machine changes less.");
for (const [query, ticks] of RUNS) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 }, serviceWorkers: "block" });
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  await page.goto(host.address + query);
  const hasPlayed = (/** @type {number} */ ticks) => "glyphbound" in window && glyphbound.state().tick >= ticks;
  await page.waitForFunction(hasPlayed, ticks, { polling: 1000, timeout: 0 });
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await page.close();
  const frames = events.filter(({ name }) => name === "FireAnimationFrame").sort((a, b) => a.ts - b.ts);
  const [{ pid, tid, ts }] = frames;
  const early = events.filter((event) => event.pid === pid && event.tid === tid && event.ts < ts);
  report(
    `${query || "title"}, loading`,
    early.filter(({ name }) => ["RunMicrotasks", "FunctionCall"].includes(name)),
  );
  report(`${query || "title"}, play`, frames);
}
await browser.close();
host.stop();

/**
 * @param {string} name
 * @param {TraceEvent[]} events
 */
function report(name, events) {
  const [clock, processor] = /** @type {const} */ (["dur", "tdur"]).map((kind) =>
    events.map((event) => (event[kind] ?? 0) / 1000).sort((a, b) => a - b),
  );
  const both = (/** @type {(times: number[]) => string | number} */ of) => `${of(clock)} (${of(processor)})`;
  const at = (/** @type {number} */ share) => both((times) => times[Math.floor(share * (times.length - 1))].toFixed(1));
  const over = both((times) => times.filter((time) => time > BUDGET).length);
  console.log(
    `${name}: median ${at(0.5)}, 99% ${at(0.99)}, worst ${at(1)}; ${over} of ${events.length} over ${BUDGET}`,
  );
}
