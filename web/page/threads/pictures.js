// The worker that encodes screenshots, GIFs and cartridges, with the desktop's own code.

import { encodePng, GifEncoder, initSync, packCartridge } from "../glyphbound.js";

/** @import { Answer, Task } from "./tasks.js" */

/** @type {GifEncoder | undefined} */
let gif;

self.onmessage = (/** @type {MessageEvent<Task>} */ { data: task }) => {
  if (task.kind === "start") return initSync({ module: task.program });
  const frame = "frame" in task ? task.frame : undefined;
  const give = (/** @type {Answer} */ answer) => self.postMessage({ ...answer, frame }, frame ? [frame.buffer] : []);
  try {
    give(carryOut(task));
  } catch (error) {
    give({ error: String(error) });
  }
};

/**
 * @param {Task} task
 * @returns {Answer}
 */
function carryOut(task) {
  if (task.kind === "screenshot") return { file: { extension: "png", bytes: encodePng(task.frame, task.look) } };
  if (task.kind === "cartridge") return { file: { extension: "png", bytes: packCartridge(task.order) } };
  if (task.kind === "gif-begin") gif = new GifEncoder(task.look);
  if (task.kind === "gif-sample") gif?.sample(task.frame);
  if (task.kind === "gif-frame") gif?.add(task.frame, task.hundredths);
  if (task.kind === "gif-end" && gif) return { file: { extension: "gif", bytes: gif.finish() } };
  return {};
}
