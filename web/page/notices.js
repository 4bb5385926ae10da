// What the page itself has to say: notices over the game, and the cover that stands in for it.

import { button, element } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{ label: string, run: () => unknown }} Action */

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * Shows a notice until it is closed, in place of the last one on the same topic.
 * @param {string} topic
 * @param {string} text
 * @param {Action} [action]
 */
export function notify(topic, text, action) {
  withdraw(topic);
  const notice = document.createElement("div");
  notice.append(Object.assign(document.createElement("span"), { textContent: say(text) }));
  if (action) notice.append(button(action.label, action.run));
  notice.append(button("Close", () => withdraw(topic)));
  // A press on a notice must not take the keyboard from the game, which would pause it.
  notice.onmousedown = (event) => event.preventDefault();
  shown.set(topic, notice);
  element("notices", HTMLElement).append(notice);
}

/** @param {string} topic */
export function withdraw(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** @param {number} share How much of the loading is done, from 0 to 1. */
export function showProgress(share) {
  element("progress", HTMLProgressElement).value = share;
}

/**
 * Covers the game with the logo and a message.
 * @param {string} text
 * @param {Action} [action]
 */
export function cover(text, action) {
  if (document.fullscreenElement) document.exitFullscreen();
  element("cover", HTMLElement).hidden = false;
  element("progress", HTMLElement).hidden = true;
  element("cover-text", HTMLElement).textContent = say(text);
  const press = element("cover-button", HTMLButtonElement);
  Object.assign(press, { hidden: !action, textContent: say(action?.label ?? ""), onclick: action?.run }).focus();
}

export function uncover() {
  element("cover", HTMLElement).hidden = true;
}
