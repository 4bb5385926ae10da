// The game's files. All are held in memory, and those of the profile are copied to localStorage as they change.

const PREFIX = "glyphbound:";
const KEPT_REPLAY = "unwritten-replay-";
/** The milliseconds between tries for the lock. After a reload, the last page may not have let go of it yet. */
const LOCK_PAUSES = [100, 200, 400, 800];

/** @typedef {"blocked" | "full" | "other-tab"} Trouble Why changes are not reaching the browser's storage. */
/** @typedef {{ chunks: Uint8Array[], modified: number }} HeldFile */

/**
 * A profile's files lie at the top, or for a cartridge's game under `games/`. Dropped files, cartridges and recordings
 * are in other folders, and last only as long as the page.
 * @param {string} path
 */
export function isInProfile(path) {
  return !path.includes("/") || path.startsWith("games/");
}

/**
 * The painter's pictures are kept too, in folders of their own. They are the only files that are not text.
 * @param {string} path
 */
export function isPainted(path) {
  return /^painted[^/]*\/.*\.png$/.test(path);
}

export class Files {
  /** @type {Map<string, HeldFile>} */
  #held = new Map();
  /** @type {Map<string, string>} What this tab last read from each key, or wrote to it. */
  #stored = new Map();
  /** @type {Set<string>} The paths still to be copied, in the order in which they changed. */
  #unstored = new Set();
  /** @type {Trouble | undefined} */
  trouble;
  #onTrouble;
  /** Until they are opened, the files are only in memory. */
  #isOpen = false;

  /** @param {(trouble: Trouble | undefined) => void} onTrouble Called when the trouble begins, changes or ends. */
  constructor(onTrouble) {
    this.#onTrouble = onTrouble;
  }

  /** Reads the profile. Only the first tab to do so may write to it. */
  async open() {
    const isFirst = await claimProfile();
    this.#isOpen = true;
    try {
      for (const [key, value] of Object.entries(localStorage)) {
        if (!key.startsWith(PREFIX)) continue;
        this.#stored.set(key, value);
        this.#held.set(key.slice(PREFIX.length), decode(value));
      }
      if (!isFirst) this.#setTrouble("other-tab");
    } catch {
      this.#setTrouble("blocked");
    }
  }

  paths() {
    return [...this.#held.keys()].sort();
  }

  /** @param {string} path */
  size(path) {
    return this.#held.get(path)?.chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  }

  /** @param {string} path */
  modified(path) {
    return this.#held.get(path)?.modified ?? 0;
  }

  /** @param {string} path */
  read(path) {
    const file = this.#held.get(path);
    if (!file) return undefined;
    const whole = new Uint8Array(this.size(path) ?? 0);
    let at = 0;
    for (const chunk of file.chunks) {
      whole.set(chunk, at);
      at += chunk.length;
    }
    return whole;
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes They are copied, since they may be a view of the game's memory.
   */
  write(path, bytes) {
    this.#held.set(path, { chunks: [bytes.slice()], modified: Date.now() });
    this.#noteChange(path);
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  append(path, bytes) {
    this.#held.get(path)?.chunks.push(bytes.slice());
    this.#noteChange(path);
  }

  /** @param {string} path */
  remove(path) {
    this.#held.delete(path);
    this.#noteChange(path);
  }

  /**
   * Copies the changes in order and stops at the first failure, so no file goes before its backup is safe. Kept
   * replays and pictures go last: they are large, and one that does not fit must not hold up the saves.
   */
  store() {
    if (!this.#isOpen || this.trouble === "other-tab") return;
    const isLarge = (/** @type {string} */ path) => path.includes(KEPT_REPLAY) || isPainted(path);
    const waits = (/** @type {string} */ path) => Number(isLarge(path) && Boolean(this.size(path)));
    try {
      for (const path of [...this.#unstored].sort((a, b) => waits(a) - waits(b))) {
        const [key, bytes] = [PREFIX + path, this.read(path)];
        const found = localStorage.getItem(key);
        // Where there are no locks, as on a plain http page, this alone keeps two tabs apart.
        if (found !== null && found !== this.#stored.get(key)) return this.#setTrouble("other-tab");
        if (bytes) {
          const contents = isPainted(path) ? { base64: toBase64(bytes) } : { text: new TextDecoder().decode(bytes) };
          const value = JSON.stringify({ modified: this.modified(path), ...contents });
          localStorage.setItem(key, value);
          this.#stored.set(key, value);
        } else {
          localStorage.removeItem(key);
        }
        this.#unstored.delete(path);
        if (this.#unstored.size === 0) this.#setTrouble(undefined);
      }
    } catch (error) {
      this.#setTrouble(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");
    }
  }

  /** @param {string} path */
  #noteChange(path) {
    if (!isInProfile(path) && !isPainted(path)) return;
    this.#unstored.delete(path);
    this.#unstored.add(path);
    this.store();
  }

  /** @param {Trouble | undefined} trouble */
  #setTrouble(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.#onTrouble(trouble);
  }
}

/**
 * A value that is not one of ours is passed on as it is, for the game to call damaged and set aside.
 * @param {string} value
 * @returns {HeldFile}
 */
function decode(value) {
  let [text, modified] = [value, 0];
  try {
    const file = JSON.parse(value);
    if (typeof file.base64 === "string") {
      const bytes = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
      return { chunks: [bytes], modified: Number(file.modified) || 0 };
    }
    if (typeof file.text === "string") [text, modified] = [file.text, Number(file.modified) || 0];
  } catch {}
  return { chunks: [new TextEncoder().encode(text)], modified };
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Takes the profile's lock for as long as the page lives, and says whether no other tab had it. */
async function claimProfile() {
  // Each try waits for its answer. A deadline would take a busy machine for another tab.
  for (const pause of LOCK_PAUSES) {
    if (await tryLock()) return true;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return tryLock();
}

/** @returns {Promise<boolean>} It is also true where there can be no locks. */
function tryLock() {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    const hold = (/** @type {Lock | null} */ lock) => (lock ? new Promise(() => resolve(true)) : resolve(false));
    navigator.locks.request(`${PREFIX}profile`, { ifAvailable: true }, hold).catch(() => resolve(true));
  });
}
