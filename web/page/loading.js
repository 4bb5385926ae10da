// Fetches the program and loads its content, behind the loading bar.

import init, { Reserve } from "./glyphbound.js";
import { showProgress } from "./notices.js";
import { inSlices, nextTask, touch } from "./slices.js";

/** @import { Progress } from "./threads/tasks.js" */

/** The program's length, and the pages of memory with which it starts. Both are filled in by assemble.js. */
const [PROGRAM_BYTES, MEMORY_PAGES] = [Number("{{bytes}}"), Number("{{pages}}")];
/** The share of the bar that the download takes. */
const DOWNLOAD_SHARE = 0.7;
/** The number of steps of loading is not known ahead. After this many, half of the rest of the bar is filled. */
const HALF_WAY_STEPS = 900;

/**
 * Has a worker fetch and compile the program, and then take the first, slow run of its code. If that run fails, the
 * page takes it, and only stutters.
 * @returns {Promise<{ program: WebAssembly.Module, rehearsal: Promise<void> }>}
 */
export function fetchProgram() {
  const worker = new Worker(new URL("threads/forerunner.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    const rehearsal = new Promise((end) => {
      // Once the program has come, a failure only ends the rehearsal.
      const fail = (/** @type {string} */ cause) => {
        reject(new Error(cause));
        end(undefined);
      };
      worker.onerror = (error) => fail(error.message || "threads/forerunner.js could not be run");
      worker.onmessage = (/** @type {MessageEvent<Progress>} */ { data: news }) => {
        if (news.kind === "received") showProgress((DOWNLOAD_SHARE * news.bytes) / PROGRAM_BYTES);
        if (news.kind === "compiled") resolve({ program: news.program, rehearsal });
        if (news.kind === "failed") fail(news.cause);
        if (news.kind === "rehearsed") end(undefined);
      };
    }).then(() => worker.terminate());
  });
}

/**
 * Sets the program up on this thread, with all the memory that the game will take.
 * @param {WebAssembly.Module} program
 */
export async function startProgram(program) {
  const memory = new WebAssembly.Memory({ initial: MEMORY_PAGES });
  await touch(memory.buffer);
  await init({ module_or_path: program, memory });
  await nextTask();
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
