// Passes the game's orders to the synthesiser on the audio thread, which the browser starts at the first gesture.

import { messageOf } from "./dom.js";
import { notify } from "./notices.js";

/** The sound device, or why there is none. */
function openDevice() {
  try {
    return isSecureContext ? new AudioContext() : "browsers allow it only on an https page";
  } catch (error) {
    return messageOf(error);
  }
}

export class Speakers {
  /** The page waits while the browser opens it, which is quickest before anything else is at work. */
  #context = openDevice();
  /** @type {AudioWorkletNode | undefined} */
  #node;
  /** @type {Uint8Array | undefined} The last order about the music, for a synthesiser that starts after it. */
  #music;
  /** @type {Uint8Array | undefined} The last order about the tunes and effects that there are, likewise. */
  #library;

  /**
   * If there can be no sound, it says so and the game is silent.
   * @param {WebAssembly.Module} program
   */
  async start(program) {
    const fail = (/** @type {string} */ cause) => notify("sound", `There is no sound: ${cause}.`);
    const context = this.#context;
    if (typeof context === "string") return fail(context);
    try {
      const follow = () => (document.hidden ? context.suspend() : context.resume());
      for (const gesture of ["keydown", "pointerdown", "pointerup", "gamepadconnected", "visibilitychange"]) {
        addEventListener(gesture, follow, { capture: true });
      }
      if (navigator.userActivation?.hasBeenActive) follow();
      await context.audioWorklet.addModule(new URL("threads/synthesiser.js", import.meta.url));
      const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { program } };
      this.#node = new AudioWorkletNode(context, "synthesiser", options);
      this.#node.onprocessorerror = () => fail("the synthesiser has stopped");
      this.#node.connect(context.destination);
      if (this.#library) this.#node.port.postMessage(this.#library);
      if (this.#music) this.#node.port.postMessage(this.#music);
    } catch (error) {
      fail(messageOf(error));
    }
  }

  /** @param {Uint8Array} order */
  setLibrary(order) {
    this.#library = order.slice();
    this.#node?.port.postMessage(this.#library);
  }

  /** @param {Uint8Array} order */
  setMusic(order) {
    this.#music = order.slice();
    this.#node?.port.postMessage(this.#music);
  }

  /** @param {Uint8Array} order */
  playEffects(order) {
    if (this.#node?.context.state === "running") this.#node.port.postMessage(order.slice());
  }
}
