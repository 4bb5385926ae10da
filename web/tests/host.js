// A static host on loopback, which keeps the page in a folder beside a page that frames it.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const FOLDER = "/games/glyphbound/";
const BUILT = new URL("../../dist/web/", import.meta.url);
const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
]);

export class Host {
  /** @type {Map<string, string>} Files that are served in place of the built ones. */
  changed = new Map();
  isDown = false;
  origin = "";
  #server = createServer(async (request, response) => {
    if (this.isDown) return request.socket.destroy();
    const { pathname, search } = new URL(request.url ?? "", this.origin);
    const file = pathname.slice(FOLDER.length) || "index.html";
    try {
      const body = pathname.startsWith(FOLDER) ? await this.read(file) : this.#framing(search);
      response.writeHead(200, { "Content-Type": TYPES.get(extname(pathname) || ".html") ?? "text/plain" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });

  static async start() {
    const host = new Host();
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    host.origin = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (host.#server.address()).port}`;
    return host;
  }

  get address() {
    return this.origin + FOLDER;
  }

  /** A long page that shows the game in an iframe. Its other name for loopback makes it another site. */
  get framingAddress() {
    return `${this.origin.replace("127.0.0.1", "localhost")}/`;
  }

  /** @param {string} file */
  async read(file) {
    return this.changed.get(file) ?? readFile(new URL(file, BUILT));
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** @param {string} search */
  #framing(search) {
    const frame = `<iframe src="${this.address}${search}" width="640" height="360" style="border: 0"></iframe>`;
    return `<!doctype html><body style="margin: 0; height: 4000px">${frame}`;
  }
}
