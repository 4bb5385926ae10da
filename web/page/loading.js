// Fetches the program and loads its content, behind the loading bar.

import { element } from "./dom.js";
import { showProgress } from "./notices.js";

/** The share of the bar that the download takes. */
const DOWNLOAD_SHARE = 0.7;
/** The number of steps of loading is not known ahead. After this many, half of the rest of the bar is filled. */
const HALF_WAY_STEPS = 300;
/** How long to go on taking steps before the browser has a turn, in milliseconds. */
const SLICE = 2;

export async function fetchProgram() {
  const response = await fetch("glyphbound_bg.wasm");
  if (!response.ok || !response.body) throw new Error(`glyphbound_bg.wasm: the server answered ${response.status}`);
  // A host that compresses the file states another length, or none.
  const length = Number(element("progress", HTMLElement).dataset.bytes);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      showProgress((DOWNLOAD_SHARE * received) / length);
      stream.enqueue(chunk);
    },
  });
  // Not every host knows this type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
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
  await nextTask();
}

/** A timer would be slowed to 4 ms, and to a second in a hidden tab. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  });
}
