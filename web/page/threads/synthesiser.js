// The game's mixer, on the browser's audio thread.

import "./text-coding.js";
import { initSync, Synthesiser } from "../glyphbound.js";

class SynthesiserProcessor extends AudioWorkletProcessor {
  #synthesiser;

  /** @param {{ processorOptions: { program: WebAssembly.Module } }} options */
  constructor({ processorOptions }) {
    super();
    initSync({ module: processorOptions.program });
    this.#synthesiser = new Synthesiser(sampleRate);
    this.port.onmessage = ({ data }) => this.#synthesiser.obey(data);
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[left, right]]) {
    this.#synthesiser.fill(left, right);
    return true;
  }
}

registerProcessor("synthesiser", SynthesiserProcessor);
