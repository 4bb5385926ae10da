// Has screenshots, GIFs and cartridges encoded by a worker, and downloads them.

import { datedName, download } from "./dom.js";
import { notify } from "./notices.js";

/** @import { Answer, Task } from "./threads/tasks.js" */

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

  /** @param {WebAssembly.Module} program */
  constructor(program) {
    this.#worker.onerror = () => {
      this.#worker.terminate();
      [this.#hasWorker, this.#backlog] = [false, 0];
      fail(NO_WORKER);
    };
    this.#worker.onmessage = (/** @type {MessageEvent<Answer>} */ { data: { file, error } }) => {
      this.#backlog -= 1;
      if (error) fail(error);
      if (!file) return;
      const name = datedName(file.extension);
      download(name, file.bytes);
      this.#finished.push(name);
    };
    this.#ask({ kind: "start", program });
  }

  /**
   * @param {Uint8Array} frame
   * @param {string} look The tube and the size.
   */
  screenshot(frame, look) {
    this.#ask({ kind: "screenshot", frame: frame.slice(), look });
  }

  /** @param {string} look */
  beginGif(look) {
    this.#ask({ kind: "gif-begin", look });
  }

  /** @param {Uint8Array} frame */
  sampleForGif(frame) {
    this.#ask({ kind: "gif-sample", frame: frame.slice() });
  }

  /**
   * @param {Uint8Array} frame
   * @param {number} hundredths
   */
  addToGif(frame, hundredths) {
    this.#ask({ kind: "gif-frame", frame: frame.slice(), hundredths });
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

  /** @param {Task} task */
  #ask(task) {
    if (!this.#hasWorker) return fail(NO_WORKER);
    // Starting is not a picture, so the game does not say that it is saving one.
    if (task.kind !== "start") this.#backlog += 1;
    this.#worker.postMessage(task, "frame" in task ? [task.frame.buffer] : []);
  }
}
