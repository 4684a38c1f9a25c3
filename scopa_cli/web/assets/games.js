// The kept games. Each has a key of its own, so that two tabs never write over each other.

/** @import { Game } from "./types.js" */
import { dayOf } from "./days.js";
import { askForLastingStorage } from "./device.js";
import { saveFile } from "./files.js";
import { keys, load, save, unsavedKeys } from "./storage.js";

export const PREFIX = "scopa.game.";

export const newKey = () => PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * @param {string | undefined} key
 * @returns {Game | undefined}
 */
export function gameAt(key) {
  const game = key && load(key);
  if (typeof game?.transcript !== "string") return undefined;
  const updated = Number(game.updated) || 0;
  return { edited: updated, ...game, updated };
}

/**
 * @param {string} key
 * @param {Game} game
 * @returns {boolean} Whether the browser took it.
 */
export function keep(key, game) {
  askForLastingStorage();
  return save(key, game);
}

/** The latest first. */
export function allGames() {
  const games = [];
  for (const key of keys().filter((some) => some.startsWith(PREFIX))) {
    const game = gameAt(key);
    if (game) games.push({ key, game });
  }
  return games.sort((one, other) => other.game.updated - one.game.updated);
}

/** Whether a game would be gone with the page, since the browser did not take it. */
export const hasUnkeptGame = () => unsavedKeys().some((key) => key.startsWith(PREFIX));

/** @param {Game} game */
export const isInAFile = (game) => Boolean(game.saves?.includes(game.edited));

/**
 * @param {string} key
 * @param {number} edited That of the game as it went into the file. It may have gone on since.
 */
export function noteSaved(key, edited) {
  const game = gameAt(key);
  const saves = game?.saves ?? [];
  if (game && !saves.includes(edited)) keep(key, { ...game, saves: [...saves, edited] });
}

/**
 * @param {string} key
 * @param {Game} game
 */
export async function saveGame(key, game) {
  const occasion = { players: game.players ?? game.title, date: game.date || dayOf(game.edited) };
  if (await saveFile("game", game.file ?? game.transcript, occasion)) noteSaved(key, game.edited);
}
