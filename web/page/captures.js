// Has screenshots, GIFs and cartridges encoded by a worker, and downloads them.

import { datedName, download } from "./dom.js";
import { notify } from "./notices.js";
import { FRAME_BYTES } from "./screen.js";
import { touch } from "./slices.js";

/** @import { Answer, Task } from "./threads/tasks.js" */

/** As many frames as a GIF may have waiting, and a screenshot. */
const SPARE_FRAMES = 9;
const NO_WORKER = "its worker is not running. Reload the page to start it";

/** @param {string} cause */
function fail(cause) {
  notify("pictures", `The picture could not be made: ${cause}`);
}

export class Captures {
  #worker = new Worker(new URL("threads/pictures.js", import.meta.url), { type: "module" });
  #backlog = 0;
  #hasWorker = true;
  /** @type {string[]} */
  #finished = [];
  /** The worker gives each frame back to be used again, since new memory is slow to write. */
  #spareFrames = Array.from({ length: SPARE_FRAMES }, () => new Uint8Array(FRAME_BYTES));

  /** @param {WebAssembly.Module} program */
  constructor(program) {
    this.#worker.onerror = () => {
      this.#worker.terminate();
      [this.#hasWorker, this.#backlog] = [false, 0];
      fail(NO_WORKER);
    };
    this.#worker.onmessage = (/** @type {MessageEvent<Answer>} */ { data: { file, error, frame } }) => {
      this.#backlog -= 1;
      if (frame && this.#spareFrames.length < SPARE_FRAMES) this.#spareFrames.push(frame);
      if (error) fail(error);
      if (!file) return;
      const name = datedName(file.extension);
      download(name, file.bytes);
      this.#finished.push(name);
    };
    this.#ask({ kind: "start", program });
  }

  /** Makes the memory for the first frames ready. */
  async makeRoom() {
    for (const frame of this.#spareFrames) await touch(frame.buffer);
  }

  /**
   * @param {Uint8Array} frame
   * @param {string} look The tube and the size.
   */
  screenshot(frame, look) {
    this.#ask({ kind: "screenshot", frame: this.#copy(frame), look });
  }

  /** @param {string} look */
  beginGif(look) {
    this.#ask({ kind: "gif-begin", look });
  }

  /** @param {Uint8Array} frame */
  sampleForGif(frame) {
    this.#ask({ kind: "gif-sample", frame: this.#copy(frame) });
  }

  /**
   * @param {Uint8Array} frame
   * @param {number} hundredths
   */
  addToGif(frame, hundredths) {
    this.#ask({ kind: "gif-frame", frame: this.#copy(frame), hundredths });
  }

  endGif() {
    this.#ask({ kind: "gif-end" });
  }

  /** @param {Uint8Array} order */
  cartridge(order) {
    this.#ask({ kind: "cartridge", order: order.slice() });
  }

  backlog() {
    return this.#backlog;
  }

  takeFinished() {
    return this.#finished.shift();
  }

  /** @param {Uint8Array} frame */
  #copy(frame) {
    const copy = this.#spareFrames.pop() ?? new Uint8Array(FRAME_BYTES);
    copy.set(frame);
    return copy;
  }

  /** @param {Task} task */
  #ask(task) {
    if (!this.#hasWorker) return fail(NO_WORKER);
    // Starting is not a picture, so the game does not say that it is saving one.
    if (task.kind !== "start") this.#backlog += 1;
    this.#worker.postMessage(task, "frame" in task ? [task.frame.buffer] : []);
  }
}
