// The browser's storage. What it will not take is held in memory, for as long as the page is open.

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} Nothing if it is missing or broken.
 */
export function load(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it will outlast the page.
 */
export function save(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(key);
}

export const unsavedKeys = () => [...unsaved.keys()];
export const keys = () => [...new Set([...storedKeys(), ...unsaved.keys()])];

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
