// What the players have chosen, and the words that follow from it.

/** @import { Config, Preferences, Table } from "./types.js" */
import { byId } from "./dom.js";
import { load, save } from "./storage.js";

const KEY = "scopa.preferences";

/** @type {Config} */
export const config = JSON.parse(byId("config").textContent ?? "");

/** @returns {Preferences} */
export const preferences = () => load(KEY) ?? {};

/** @param {Preferences} changes */
export const prefer = (changes) => save(KEY, { ...preferences(), ...changes });

/** @returns {Table} */
export const table = () => preferences().table ?? { pack: "italian", rules: [] };

export function language() {
  const wanted = [preferences().language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((code) => code && code in config.words) ?? "en";
}

/**
 * @param {string} key
 * @param {number} [count]
 */
export const say = (key, count) => config.words[language()][key]?.replace("{count}", String(count));
