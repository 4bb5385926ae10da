// Small helpers for the document. Text always goes in as text, never as markup.

import { say } from "./words.js";

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 */
export function button(label, action) {
  return Object.assign(document.createElement("button"), { type: "button", textContent: say(label), onclick: action });
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser may first ask where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/**
 * A name such as `glyphbound-20260131-174502.png`, in local time.
 * @param {string} extension
 */
export function datedName(extension) {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return `glyphbound-${local.toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-")}.${extension}`;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
