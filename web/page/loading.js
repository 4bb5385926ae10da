// Fetches the program and loads its content, behind the loading bar.

import { element } from "./dom.js";
import { showProgress } from "./notices.js";

/** The share of the bar that the download takes. */
const DOWNLOAD_SHARE = 0.7;
/** The number of steps of loading is not known ahead. After this many, half of the rest of the bar is filled. */
const HALF_WAY_STEPS = 300;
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

/** @param {import("./glyphbound.js").Game} game */
export async function loadContent(game) {
  let sliceEnd = 0;
  for (let steps = 0; game.load(); steps++) {
    if (performance.now() < sliceEnd) continue;
    showProgress(1 - (1 - DOWNLOAD_SHARE) * 0.5 ** (steps / HALF_WAY_STEPS));
    await nextTask();
    sliceEnd = performance.now() + SLICE;
  }
  showProgress(1);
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
