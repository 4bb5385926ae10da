// Gathers the page and the compiled program into one folder, and holds it to its size.
// Usage: node assemble.js BINDINGS OUT

import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";

const MOST_GZIPPED_BYTES = 9_000_000;
const PROGRAM = "glyphbound_bg.wasm";
const SERVICE_WORKER = "service-worker.js";

const [bindings, out] = process.argv.slice(2);
if (!bindings || !out) throw new Error("usage: node assemble.js BINDINGS OUT");
const source = (/** @type {string} */ path) => new URL(path, import.meta.url);

rmSync(out, { recursive: true, force: true });
cpSync(source("page"), out, { recursive: true, filter: (path) => !path.endsWith(".d.ts") });
cpSync(source("../charset/pictures/logo.png"), join(out, "logo.png"));
for (const file of ["glyphbound.js", "tubes.js", PROGRAM]) cpSync(join(bindings, file), join(out, file));
for (const size of [192, 512]) writeFileSync(join(out, `icon-${size}.png`), icon(size));
fillIn("loading.js", '"{{bytes}}"', String(statSync(join(out, PROGRAM)).size));
fillIn("loading.js", '"{{pages}}"', memoryPages());
fillIn("words.js", '"{{words}}"', JSON.stringify(translations()));

const contents = readdirSync(out, { recursive: true, encoding: "utf8" })
  .filter((file) => file !== SERVICE_WORKER && statSync(join(out, file)).isFile())
  .sort()
  .map((file) => ({ name: file.replaceAll(sep, "/"), bytes: readFileSync(join(out, file)) }));
const files = Object.fromEntries(contents.map(({ name, bytes }) => [name, `sha256-${digest(bytes)}`]));
fillIn(SERVICE_WORKER, '"{{files}}"', JSON.stringify(files));

const everything = [...contents.map(({ bytes }) => bytes), readFileSync(join(out, SERVICE_WORKER))];
const gzipped = everything.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
console.log(`Wrote ${out}: ${(gzipped / 1e6).toFixed(2)} MB gzipped, of at most ${MOST_GZIPPED_BYTES / 1e6}`);
if (gzipped > MOST_GZIPPED_BYTES) throw new Error("the page is too large");

/** How much memory the program starts with, which the bindings state where they make some for the other threads. */
function memoryPages() {
  const pages = readFileSync(join(out, "glyphbound.js"), "utf8").match(/WebAssembly\.Memory\(\{initial:(\d+)/)?.[1];
  if (!pages) throw new Error("glyphbound.js does not say how much memory the program starts with");
  return pages;
}

/** Each language's pairs of English and translation. Every line of a `page.toml` is two strings that JSON can read. */
function translations() {
  const file = (/** @type {string} */ code) => source(`../levels/text/${code}/page.toml`);
  const pairs = (/** @type {string} */ code) =>
    [...readFileSync(file(code), "utf8").matchAll(/^(".*") = (".*")\r?$/gm)].map((line) =>
      line.slice(1).map((quoted) => JSON.parse(quoted)),
    );
  const codes = readdirSync(source("../levels/text")).filter((code) => existsSync(file(code)));
  return Object.fromEntries(codes.map((code) => [code, pairs(code)]));
}

/**
 * The game's icon, enlarged with sharp pixels.
 * @param {number} size
 */
function icon(size) {
  const face = PNG.sync.read(readFileSync(source("../packaging/icons/32.png")));
  const large = new PNG({ width: size, height: size });
  const shrunk = (/** @type {number} */ at) => Math.floor((at * face.width) / size);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) PNG.bitblt(face, large, shrunk(x), shrunk(y), 1, 1, x, y);
  }
  return PNG.sync.write(large);
}

/**
 * Replaces a quoted placeholder with a quoted value.
 * @param {string} file
 * @param {string} placeholder
 * @param {string} value
 */
function fillIn(file, placeholder, value) {
  const path = join(out, file);
  const filled = readFileSync(path, "utf8").replace(placeholder, () => JSON.stringify(value));
  writeFileSync(path, filled);
}

/** @param {Buffer | string} content */
function digest(content) {
  return createHash("sha256").update(content).digest("base64");
}
