// The desktop's program, to which the page is compared.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const folder = mkdtempSync(join(tmpdir(), "glyphbound-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

/** @param {string} name */
export function scratch(name) {
  return join(folder, name);
}

/** @param {string[]} words */
export async function desktop(...words) {
  const program = process.env.GLYPHBOUND;
  if (!program) throw new Error("GLYPHBOUND must name the desktop's program, as it does in `make test-web`");
  return (await promisify(execFile)(program, words, { maxBuffer: 1 << 28 })).stdout;
}

/**
 * @param {string[]} flags
 * @returns {Promise<State[]>}
 */
export async function simulate(...flags) {
  const lines = (await desktop("simulate", ...flags)).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}
