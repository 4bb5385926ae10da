// Puts what the page itself says into the player's language, by the `page.toml` of each folder in levels/text.

/** @type {Record<string, [string, string][]>} Each language's pairs of English and translation. `assemble.js` fills it in. */
const LANGUAGES = JSON.parse("{{words}}");
/** What stands for a part of a sentence that varies. */
const GAP = "{}";

/** @type {() => string | undefined} */
let chosen = () => undefined;
/** @type {Map<Node, string>} The English of each piece of text in the document as it was served. */
const served = new Map();

/**
 * The sentence in the player's language, or else as it is.
 * @param {string} english
 */
export function say(english) {
  for (const [pattern, translation] of LANGUAGES[language()] ?? []) {
    const literal = pattern.split(GAP).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    const parts = english.match(new RegExp(`^${literal.join("(.*)")}$`, "s"))?.slice(1);
    if (parts) return translation.replaceAll(GAP, () => parts.shift() ?? "");
  }
  return english;
}

/** @param {() => Uint8Array | undefined} settings Reads settings.toml, where the options keep the language. */
export function followSettings(settings) {
  chosen = () => new TextDecoder().decode(settings()).match(/^\s*language\s*=\s*["'](.+?)["']/m)?.[1];
}

/** Translates the text that the document came with. */
export function sayDocument() {
  if (served.size === 0) {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) served.set(node, node.textContent ?? "");
  }
  for (const [node, english] of served) node.textContent = english.replace(english.trim(), say);
  document.documentElement.lang = language();
}

/** The same choice as the game's: the query's, or else the options', or else the browser's. */
function language() {
  const codes = ["en", ...Object.keys(LANGUAGES)];
  const tongue = (/** @type {string} */ code) => code.split(/[-_]/)[0];
  const nearest = (/** @type {string} */ wish) =>
    codes.find((code) => code === wish) ?? codes.find((code) => tongue(code) === tongue(wish));
  const wishes = [new URLSearchParams(location.search).get("language"), chosen(), ...navigator.languages];
  return wishes.map((wish) => nearest(wish?.toLowerCase() ?? "")).find(Boolean) ?? "en";
}
