// Sets the page up, loads the game and runs its frames.

import { Captures } from "./captures.js";
import { element, messageOf } from "./dom.js";
import { Files } from "./files.js";
import { FilesDialog } from "./files-dialog.js";
import { widenFullScreen } from "./full-screen.js";
import { claimGestures, keepAwake } from "./gestures.js";
import { Game } from "./glyphbound.js";
import { fetchProgram, loadContent, startProgram } from "./loading.js";
import { cover, notify, withdraw } from "./notices.js";
import { keepOffline } from "./offline.js";
import { flagsOf, isOn } from "./query.js";
import { asNamedByPlayer, Runs } from "./runs.js";
import { Screen } from "./screen.js";
import { nextTask } from "./slices.js";
import { Speakers } from "./speakers.js";
import { followSettings, sayDocument } from "./words.js";

const TROUBLES = {
  blocked: "This browser blocks storage here, so nothing is kept. Export your save before you leave.",
  full: "This browser's storage is full, so new play is not kept. Export your save before you leave.",
  "other-tab": "Glyphbound is open in another tab, so nothing played here is kept. Close that one and reload.",
};
/** A chat site may have made a cartridge into any kind of picture, and the game says so. */
const CARTRIDGE = /\.(png|zip|jpe?g|webp|gif)$/i;
const RELOAD = { label: "Reload", run: () => location.reload() };

const canvas = element("game", HTMLCanvasElement);
const filesButton = element("open-files", HTMLButtonElement);

await play().catch((error) => cover(`Glyphbound could not start: ${messageOf(error)}`, RELOAD));
// This comes after a failure too, since a new version may mend it.
keepOffline();

async function play() {
  sayDocument();
  await nextTask();
  const speakers = new Speakers();
  await nextTask();
  const screen = await Screen.open(canvas);
  if (!screen) {
    return cover("Glyphbound needs WebGL2, which this browser lacks or has turned off.");
  }
  claimGestures(canvas);
  widenFullScreen(canvas);
  const files = new Files((trouble) => {
    const action = { label: "Saves and files", run: () => filesButton.click() };
    if (trouble) notify("storage", TROUBLES[trouble], action);
    else withdraw("storage");
  });
  const [{ program, rehearsal }] = await Promise.all([fetchProgram(), files.open()]);
  await nextTask();
  followSettings(() => files.read("settings.toml"));
  sayDocument();
  await startProgram(program);
  // Each of these holds the browser for several milliseconds, so each has a task to itself.
  await nextTask();
  const captures = new Captures(program);
  await captures.makeRoom();
  speakers.start(program);
  await nextTask();
  await screen.warmUp();
  await rehearsal;
  // The window asks for the canvas's size as it opens, and the page is laid out for that.
  canvas.getBoundingClientRect();
  await nextTask();
  const game = new Game({ canvas, files, screen, speakers, captures, keepAwake, warn });
  do await nextTask();
  while (game.openFurther());
  await loadContent(game);

  const runs = new Runs(game, files, canvas);
  const dialog = new FilesDialog(files, runs, canvas);
  await nextTask();
  game.rehearseDevices();
  await nextTask();
  startFromQuery(runs);
  await nextTask();
  listen(runs, dialog);
  const [state, menu] = [() => JSON.parse(game.state() ?? "null"), () => JSON.parse(game.menu() ?? "null")];
  Object.assign(window, { glyphbound: { state, menu } });
  requestAnimationFrame(function frame() {
    try {
      runs.frame();
      if (filesButton.hidden === game.isAtMenu()) filesButton.hidden = !filesButton.hidden;
      requestAnimationFrame(frame);
    } catch (error) {
      cover(`Glyphbound has stopped: ${messageOf(error)}. Your last save is as it was.`, RELOAD);
    }
  });
}

/** @param {Runs} runs */
function startFromQuery(runs) {
  const query = new URLSearchParams(location.search);
  try {
    runs.start(flagsOf(query), { isRecorded: isOn(query, "record") });
  } catch (error) {
    warn(`This link cannot be followed: ${messageOf(error)}`);
    runs.start([]);
  }
}

/**
 * @param {Runs} runs
 * @param {FilesDialog} dialog
 */
function listen(runs, dialog) {
  filesButton.onclick = () => dialog.open();
  addEventListener("keydown", (event) => {
    if (event.code !== "F1") return;
    event.preventDefault();
    dialog.open();
  });
  // A phone may end a hidden tab with no further warning.
  document.addEventListener("visibilitychange", () => document.hidden && runs.save());
  addEventListener("pagehide", () => runs.save());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file && /\.(json|toml)$/i.test(file.name)) {
      const action = { label: "Saves and files", run: () => dialog.open() };
      notify("game", `${file.name} is not a replay. To import it, choose its place.`, action);
    } else if (file && CARTRIDGE.test(file.name)) {
      runs.playCartridge(file).catch((error) => warn(messageOf(error)));
    } else if (file) {
      runs.playReplay(file).catch((error) => warn(messageOf(error)));
    }
  });
}

/** @param {string} text */
function warn(text) {
  notify("game", asNamedByPlayer(text));
}
