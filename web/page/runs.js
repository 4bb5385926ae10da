// Starts and ends the game's runs, and brings in the player's own files.

import { datedName, download, messageOf } from "./dom.js";
import { cover, notify, uncover, withdraw } from "./notices.js";

/** @import { Files } from "./files.js" */
/** @import { Game } from "./glyphbound.js" */

const DROPPED = "dropped/";
/** Where cartridges are kept for as long as the page is open, so that the title's shelf can go back to them. */
export const CARTRIDGES = "carts/";
const LARGEST_FILE = 16 << 20;
const LARGEST_CARTRIDGE = 144 << 20;

export class Runs {
  #game;
  #files;
  #canvas;
  #count = 0;
  #isPlaying = false;
  #isShown = false;
  /** @type {string | undefined} The file to which this run is being recorded. */
  #recording;

  /**
   * @param {Game} game
   * @param {Files} files
   * @param {HTMLCanvasElement} canvas
   */
  constructor(game, files, canvas) {
    this.#game = game;
    this.#files = files;
    this.#canvas = canvas;
  }

  /**
   * If the flags are refused, it throws and the last run goes on.
   * @param {string[]} flags
   */
  start(flags, { isRecorded = false } = {}) {
    const recording = isRecorded ? `recordings/${this.#count}/${datedName("txt")}` : undefined;
    // The seed is short enough to be read out of a recording and typed.
    this.#game.start(recording ? [...flags, `--record=${recording}`] : flags, Math.floor(Math.random() * 1e9));
    this.#downloadRecording();
    [this.#recording, this.#isPlaying, this.#isShown] = [recording, true, false];
    this.#count += 1;
    uncover();
    withdraw("replay");
    this.#canvas.focus({ preventScroll: true });
  }

  frame() {
    if (!this.#isShown) {
      this.#isShown = true;
      return this.#game.show();
    }
    if (!this.#isPlaying || this.#game.frame()) return;
    this.#isPlaying = false;
    this.#downloadRecording();
    cover("Thank you for playing. You can close this tab.", { label: "Play again", run: () => this.start([]) });
  }

  save() {
    this.#game.save();
    this.#files.store();
  }

  /** @param {File} file */
  async playReplay(file) {
    withdraw("game");
    await this.#withFile(file, (path) => this.start([`--replay=${path}`]));
    notify("replay", "This is a replay, and nothing is saved.", {
      label: "Back to my game",
      run: () => this.start([]),
    });
  }

  /**
   * The game loads it a slice a frame, and itself says why if it is refused.
   * @param {File} file
   */
  async playCartridge(file) {
    if (file.size > LARGEST_CARTRIDGE) throw new Error(`${file.name}: the cartridge is over the limit of 128 MB`);
    const bytes = await bytesOf(file);
    withdraw("game");
    if (!this.#isPlaying) this.start([]);
    this.#files.write(CARTRIDGES + file.name, bytes);
    this.#game.insertCartridge(CARTRIDGES + file.name);
    withdraw("replay");
    this.#canvas.focus({ preventScroll: true });
  }

  /**
   * Puts the file in the place of one of the profile's, and opens the title. Gives the name of the old one's copy.
   * @param {File} file
   * @param {string} target
   */
  import(file, target) {
    return this.#withFile(file, (path) => {
      const copy = this.#game.importFile(path, target);
      this.start([]);
      return copy;
    });
  }

  /**
   * Lends the game a file for one call.
   * @template Outcome
   * @param {File} file
   * @param {(path: string) => Outcome} use
   */
  async #withFile(file, use) {
    if (file.size > LARGEST_FILE) throw new Error(`${file.name}: the file is over the limit of 16 MB`);
    const path = DROPPED + file.name;
    this.#files.write(path, await bytesOf(file));
    try {
      return use(path);
    } catch (error) {
      throw new Error(asNamedByPlayer(messageOf(error)));
    } finally {
      this.#files.remove(path);
    }
  }

  #downloadRecording() {
    const bytes = this.#recording && this.#files.read(this.#recording);
    if (this.#recording && bytes) download(nameOf(this.#recording), bytes);
    this.#recording = undefined;
  }
}

/** @param {File} file */
async function bytesOf(file) {
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error(`${file.name}: it cannot be read`)));
  return new Uint8Array(bytes);
}

/**
 * A message of the game's, without the folder in which it was given the player's file.
 * @param {string} message
 */
export function asNamedByPlayer(message) {
  return message.startsWith(DROPPED) ? message.slice(DROPPED.length) : message;
}

/** @param {string} path */
export function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
