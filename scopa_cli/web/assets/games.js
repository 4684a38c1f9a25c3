// The kept games. Each has a key of its own, so that two tabs never write over each other.

/** @import { Game } from "./types.js" */
import { keys, load, save, unsavedKeys } from "./storage.js";

const PREFIX = "scopa.game.";

export const newKey = () => PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * @param {string | undefined} key
 * @returns {Game | undefined}
 */
export function gameAt(key) {
  const game = key && load(key);
  return typeof game?.transcript === "string" ? game : undefined;
}

/**
 * @param {string} key
 * @param {Game} game
 * @returns {boolean} Whether the browser took it.
 */
export const keep = (key, game) => save(key, game);

/** The latest first. */
export function allGames() {
  const games = [];
  for (const key of keys().filter((some) => some.startsWith(PREFIX))) {
    const game = gameAt(key);
    if (game) games.push({ key, game });
  }
  return games.sort((one, other) => other.game.updated - one.game.updated);
}

export const hasUnsavedGame = () => unsavedKeys().some((key) => key.startsWith(PREFIX));
