// Fetches the program and loads its content, behind the loading bar.

import { element } from "./dom.js";
import { Reserve } from "./glyphbound.js";
import { showProgress } from "./notices.js";

/** The share of the bar that the download takes. */
const DOWNLOAD_SHARE = 0.7;
/** The number of steps of loading is not known ahead. After this many, half of the rest of the bar is filled. */
const HALF_WAY_STEPS = 900;
/** How long to go on taking steps before the browser has a turn, in milliseconds. */
const SLICE = 1;

export async function fetchProgram() {
  const response = await fetch("glyphbound_bg.wasm");
  if (!response.ok || !response.body) throw new Error(`glyphbound_bg.wasm: the server answered ${response.status}`);
  // A host that compresses the file states another length, or none.
  const length = Number(element("progress", HTMLElement).dataset.bytes);
  let received = 0;
  const counter = new TransformStream({
    async transform(chunk, stream) {
      received += chunk.length;
      showProgress((DOWNLOAD_SHARE * received) / length);
      stream.enqueue(chunk);
      // From a cache, every chunk is there at once.
      await nextTask();
    },
  });
  // Not every host knows this type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/**
 * Has a worker take the first, slow run of the code. If it cannot, the page does, and only stutters.
 * @param {WebAssembly.Module} program
 */
export async function rehearse(program) {
  const worker = new Worker(new URL("threads/rehearsal.js", import.meta.url), { type: "module" });
  worker.postMessage(program);
  await new Promise((end) => Object.assign(worker, { onmessage: end, onerror: end }));
  worker.terminate();
}

export async function reserveMemory() {
  const reserve = Reserve.take();
  await inSlices(() => reserve.touch());
  reserve.free();
}

/** @param {import("./glyphbound.js").Game} game */
export async function loadContent(game) {
  let steps = 0;
  const step = () => {
    steps += 1;
    return game.load();
  };
  await inSlices(step, () => showProgress(1 - (1 - DOWNLOAD_SHARE) * 0.5 ** (steps / HALF_WAY_STEPS)));
  showProgress(1);
}

/**
 * Takes steps until one says that it was the last, and gives the browser a turn before and after each slice of them.
 * @param {() => boolean} step
 * @param {() => void} afterSlice
 */
async function inSlices(step, afterSlice = () => {}) {
  for (let hasMore = true; hasMore; afterSlice()) {
    await nextTask();
    const sliceEnd = performance.now() + SLICE;
    do hasMore = step();
    while (hasMore && performance.now() < sliceEnd);
  }
  await nextTask();
}

/** Gives the browser a turn. A timer would be slowed to 4 ms, and to a second in a hidden tab. */
export function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  });
}
