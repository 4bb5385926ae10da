// Keeps the browser from scrolling, zooming or opening menus at what is meant for the game.

/** How long a pad that has been put down keeps the screen awake, in milliseconds. It outlasts any story scene. */
const AWAKE = 5 * 60_000;

/** @param {HTMLCanvasElement} canvas */
export function claimGestures(canvas) {
  canvas.addEventListener("keydown", (event) => {
    // Ctrl+S is the painter's.
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.code.startsWith("Arrow") && event.key !== "s";
    if (!isShortcut && event.code !== "F5") event.preventDefault();
  });
  for (const gesture of ["wheel", "contextmenu", "touchstart", "touchmove", "gesturestart"]) {
    canvas.addEventListener(gesture, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;
let wakeTimer = 0;

/** Holds off the screensaver while a pad is in use, since the system counts only keys and the mouse. */
export function keepAwake() {
  wakeLock ??= navigator.wakeLock?.request("screen").then(
    // The browser lets go of it whenever the tab is hidden.
    (lock) => Object.assign(lock, { onrelease: () => (wakeLock = undefined) }),
    () => undefined,
  );
  clearTimeout(wakeTimer);
  wakeTimer = window.setTimeout(async () => (await wakeLock)?.release(), AWAKE);
}
