// What the players have chosen and have learnt, and the words that follow from it.

/** @import { Config, Learnt, Preferences, Table } from "./types.js" */
import { byId } from "./dom.js";
import { load, save } from "./storage.js";

const KEY = "scopa.preferences";
const LEARNT = "scopa.learnt";

/** @type {Config} */
export const config = JSON.parse(byId("config").textContent ?? "");

/** @returns {Preferences} */
export const preferences = () => load(KEY) ?? {};

/** @param {Preferences} changes */
export const prefer = (changes) => save(KEY, { ...preferences(), ...changes });

/** @returns {Table} */
export const table = () => preferences().table ?? { pack: "italian", rules: [] };

/** @returns {Learnt} */
export const learnt = () => load(LEARNT) ?? {};

/** @param {Learnt} changes */
export const rememberLearnt = (changes) => save(LEARNT, { ...learnt(), ...changes });

export function language() {
  const wanted = [preferences().language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((code) => code && code in config.words) ?? "en";
}

/**
 * @param {string} key
 * @param {number} [count]
 */
export const say = (key, count) => config.words[language()][key]?.replace("{count}", String(count));
