// The worker that loads the game and plays a little of it, before the page does.
// A browser compiles each function at its first call, and well only once it has run for a while. Threads share the
// result, so that cost falls here and on no frame.

import { Files } from "../files.js";
import { initSync, rehearse } from "../glyphbound.js";

/** @import { WebPage } from "../glyphbound.js" */

self.onmessage = (/** @type {MessageEvent<WebAssembly.Module>} */ { data: program }) => {
  initSync({ module: program });
  // These files are never opened, so they are empty and nothing is stored.
  /** @type {Partial<WebPage>} */
  const page = { files: new Files(() => {}), warn() {} };
  rehearse(/** @type {WebPage} */ (page));
  self.postMessage("done");
};
