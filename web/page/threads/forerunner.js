// The worker that goes ahead of the page: it fetches and compiles the program, and then plays a little of the game.
// A browser compiles each function at its first call, and well only once it has run for a while. Threads share the
// result, so that cost falls here and on no frame.

import { Files } from "../files.js";
import { initSync, rehearse } from "../glyphbound.js";

/** @import { WebPage } from "../glyphbound.js" */
/** @import { Progress } from "./tasks.js" */

const tell = (/** @type {Progress} */ progress) => self.postMessage(progress);
const ignore = () => {};

fetchProgram().then(
  (program) => {
    tell({ kind: "compiled", program });
    // In a task of its own, a failure reaches the page as this worker's error.
    setTimeout(() => playUnseen(program));
  },
  (error) => tell({ kind: "failed", cause: error.message }),
);

async function fetchProgram() {
  const response = await fetch("../glyphbound_bg.wasm");
  if (!response.ok || !response.body) throw new Error(`glyphbound_bg.wasm: the server answered ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.length;
      tell({ kind: "received", bytes });
      stream.enqueue(chunk);
    },
  });
  // Not every host knows this type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/** @param {WebAssembly.Module} program */
function playUnseen(program) {
  initSync({ module: program });
  /** @type {Partial<WebPage>} */
  const page = {
    // These files are never opened, so they are empty and nothing is stored.
    files: new Files(ignore),
    speakers: { setLibrary: ignore, setMusic: ignore, playEffects: ignore },
    captures: {
      screenshot: ignore,
      beginGif: ignore,
      sampleForGif: ignore,
      addToGif: ignore,
      endGif: ignore,
      cartridge: ignore,
      backlog: () => 0,
      takeFinished: () => undefined,
    },
    warn: ignore,
  };
  rehearse(/** @type {WebPage} */ (page));
  tell({ kind: "rehearsed" });
}
