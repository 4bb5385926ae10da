// The page's query, as the desktop's flags.

const VALUED = ["level", "seed", "difficulty", "players", "give", "slot", "bot", "code", "errata", "language"];
const SWITCHES = ["duel", "rematch", "unwritten", "daily", "no-words", "crt"];

/**
 * Any other name is left alone, since sites add their own to links.
 * @param {URLSearchParams} query
 */
export function flagsOf(query) {
  if (query.has("bot") && query.has("slot")) throw new Error("a link cannot let a bot play in a save slot");
  return [...query].flatMap(([name, value]) => {
    if (VALUED.includes(name)) return [value === "" ? `--${name}` : `--${name}=${value}`];
    if (name === "crt" && isOn(query, name) && !["", "1", "true"].includes(value)) return [`--crt=${value}`];
    return SWITCHES.includes(name) && isOn(query, name) ? [`--${name}`] : [];
  });
}

/**
 * @param {URLSearchParams} query
 * @param {string} name
 */
export function isOn(query, name) {
  return !["0", "false", null].includes(query.get(name));
}
