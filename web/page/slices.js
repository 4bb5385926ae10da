// Does long work a slice at a time, so that the browser always soon has a turn.

/** How long to go on taking steps before the browser has a turn, in milliseconds. */
const SLICE = 1;
/** On a virtual machine, writing a new megabyte can take 25 ms. */
const BYTES_A_STEP = 32 << 10;

/** @type {(() => void)[]} */
const waiting = [];
// One channel serves all, since each that is thrown away lengthens a later collection of garbage.
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => waiting.shift()?.();

/**
 * Gives the browser a turn. A timer would be slowed to 4 ms, and to a second in a hidden tab.
 * @returns {Promise<void>}
 */
export function nextTask() {
  port2.postMessage(undefined);
  return new Promise((resolve) => waiting.push(resolve));
}

/**
 * Takes steps until one says that it was the last, and gives the browser a turn before and after each slice of them.
 * @param {() => boolean} step
 * @param {() => void} afterSlice
 */
export async function inSlices(step, afterSlice = () => {}) {
  for (let hasMore = true; hasMore; afterSlice()) {
    await nextTask();
    const sliceEnd = performance.now() + SLICE;
    do hasMore = step();
    while (hasMore && performance.now() < sliceEnd);
  }
  await nextTask();
}

/**
 * Writes zeros all over new memory, each part of which is slow the first time that it is written.
 * @param {ArrayBuffer} memory
 */
export function touch(memory) {
  const bytes = new Uint8Array(memory);
  let done = 0;
  return inSlices(() => {
    bytes.fill(0, done, done + BYTES_A_STEP);
    done += BYTES_A_STEP;
    return done < bytes.length;
  });
}
