// Full screen takes in the whole page. With the canvas alone, no notice or button could be seen or pressed.

/**
 * winit asks for the canvas, and knows that it has it only by `fullscreenElement`, so both are passed on to the page.
 * @param {HTMLCanvasElement} canvas
 */
export function widenFullScreen(canvas) {
  if (!document.fullscreenEnabled) return;
  const page = document.documentElement;
  canvas.requestFullscreen = () => page.requestFullscreen({ navigationUI: "hide" });
  Object.defineProperty(document, "fullscreenElement", { get: () => (page.matches(":fullscreen") ? canvas : null) });
}
