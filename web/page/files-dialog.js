// The dialog in which files are exported and imported, cartridges are opened, and replays are played and recorded.

import { button, download, element, messageOf } from "./dom.js";
import { isInProfile } from "./files.js";
import { CARTRIDGES, nameOf } from "./runs.js";
import { say, sayDocument } from "./words.js";

/** @import { Files } from "./files.js" */
/** @import { Runs } from "./runs.js" */

/** The files that can be imported, and what a player calls each. */
const TITLES = new Map([
  ["slot1.json", "Slot 1"],
  ["slot2.json", "Slot 2"],
  ["slot3.json", "Slot 3"],
  ["scores.json", "Oni Trial scores"],
  ["rematch.json", "Rematch times"],
  ["unwritten.json", "The Unwritten: best runs"],
  ["unwritten-run.json", "The Unwritten: unfinished run"],
  ["settings.toml", "Settings"],
]);

export class FilesDialog {
  #dialog = element("files", HTMLDialogElement);
  #outcome = element("files-outcome", HTMLElement);
  #files;
  #runs;

  /**
   * @param {Files} files
   * @param {Runs} runs
   * @param {HTMLCanvasElement} canvas
   */
  constructor(files, runs, canvas) {
    this.#files = files;
    this.#runs = runs;
    this.#dialog.onclose = () => canvas.focus({ preventScroll: true });
    element("close-files", HTMLElement).onclick = () => this.#dialog.close();
    element("play-cartridge", HTMLElement).onclick = () =>
      this.#pick(async (file) => {
        await runs.playCartridge(file);
        this.#dialog.close();
      });
    element("play-replay", HTMLElement).onclick = () =>
      this.#pick(async (file) => {
        await runs.playReplay(file);
        this.#dialog.close();
      });
    element("record", HTMLElement).onclick = () => {
      this.#dialog.close();
      runs.start([], { isRecorded: true });
    };
  }

  open() {
    if (this.#dialog.open) return;
    this.#runs.save();
    sayDocument();
    this.#outcome.textContent = "";
    this.#list();
    this.#dialog.showModal();
  }

  #list() {
    const table = element("files-list", HTMLTableElement);
    table.replaceChildren();
    for (const path of new Set([...TITLES.keys(), ...this.#files.paths()])) {
      if (path.startsWith(CARTRIDGES)) continue;
      const isThere = this.#files.size(path) !== undefined;
      const row = table.insertRow();
      const title = TITLES.get(path) ?? (isInProfile(path) ? path : nameOf(path));
      row.append(Object.assign(document.createElement("th"), { textContent: say(title) }));
      const written = new Date(this.#files.modified(path));
      const when = written.toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });
      row.insertCell().textContent = isThere ? when : say("empty");
      const exporter = button("Export", () => download(nameOf(path), this.#files.read(path) ?? new Uint8Array()));
      row.insertCell().append(Object.assign(exporter, { disabled: !isThere }));
      row.insertCell().append(TITLES.has(path) ? button("Import", () => this.#import(path)) : "");
    }
  }

  /** @param {string} target */
  #import(target) {
    this.#pick(async (file) => {
      const copy = await this.#runs.import(file, target);
      const kept = copy ? ` ${say(`What was there is kept as ${copy}.`)}` : "";
      const lasting = this.#files.trouble ? ` ${say("It lasts only until this tab is closed.")}` : "";
      this.#outcome.textContent = say(`${file.name} is now in ${say(TITLES.get(target) ?? target)}.`) + kept + lasting;
      this.#list();
    });
  }

  /**
   * Asks the player for a file, and shows why if `use` refuses it.
   * @param {(file: File) => Promise<void>} use
   */
  #pick(use) {
    const picker = element("picker", HTMLInputElement);
    picker.value = "";
    picker.onchange = async () => {
      try {
        if (picker.files?.[0]) await use(picker.files[0]);
      } catch (error) {
        this.#outcome.textContent = messageOf(error);
      }
      this.#outcome.scrollIntoView({ block: "nearest" });
    };
    picker.click();
  }
}
