// Clocks for the page: one that moves only when it is told to, and one that runs ahead.

/**
 * Stops the clock that the game reads, so that frames come only from `advance`. Call it before the visit.
 * With `runsInFrames`, time passes within a frame, as work that is done a slice a frame needs it to.
 * @param {import("playwright-core").Page} page
 */
export function stopClock(page, { runsInFrames = false } = {}) {
  return page.addInitScript((runsInFrames) => {
    let now = 1000;
    /** @type {number | undefined} When the frame in hand began, by the real clock. */
    let begun;
    /** @type {FrameRequestCallback | undefined} */
    let frame;
    const [realNow, request] = [performance.now.bind(performance), requestAnimationFrame];
    // Loading is sliced by the real clock, until the bar is full.
    const bar = document.getElementsByTagName("progress");
    performance.now = () => (bar[0]?.value === 1 ? now + (begun ? realNow() - begun : 0) : realNow());
    window.requestAnimationFrame = (callback) => {
      if (callback.name !== "frame") return request(callback);
      frame = callback;
      return 0;
    };
    window.advance = (ticks) => {
      now += (ticks * 1000) / 60;
      begun = runsInFrames ? realNow() : undefined;
      frame?.(now);
      begun = undefined;
    };
  }, runsInFrames);
}

/**
 * From now on each frame finds a fifth of a second gone, which is as much as the game will catch up on.
 * @param {import("playwright-core").Page} page
 */
export function hurryClock(page) {
  return page.evaluate(() => {
    const realNow = performance.now.bind(performance);
    let skipped = 0;
    performance.now = () => realNow() + skipped;
    requestAnimationFrame(function skip() {
      skipped += 200;
      requestAnimationFrame(skip);
    });
  });
}
