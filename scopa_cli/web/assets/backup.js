// All the games as one file, and back. Saving needs no referee, so it works whatever has failed.

/** @import { Brought, Game } from "./types.js" */
import { saveFile } from "./files.js";
import { allGames, gameAt, keep, noteSaved, PREFIX } from "./games.js";

/** @typedef {"added" | "continued" | "forked" | "known" | "noRoom"} Outcome */

/** A stream of YAML documents, the oldest first. jobs/restoring.py reads each one's label. */
export function backupText(games = allGames()) {
  const documents = games.map(({ key, game }) => {
    const { job, edited, saves = [], file, transcript } = game;
    const label = { id: key.slice(PREFIX.length), job, edited, saves, told: file ? transcript : undefined };
    return `---\n# scopa-web 1: ${JSON.stringify(label)}\n${(file ?? transcript).trimEnd()}\n`;
  });
  return documents.reverse().join("");
}

export async function saveAll() {
  const games = allGames();
  if (!(await saveFile("game", backupText(games)))) return;
  for (const { key, game } of games) noteSaved(key, game.edited);
}

/**
 * Keeps the games of a file. None that is here is lost, and the same file again adds nothing.
 * @param {Brought[]} brought
 * @returns {Outcome[]}
 */
export function takeIn(brought) {
  const keys = new Set(brought.map(({ id }) => PREFIX + id));
  // A game may be here under another key, having come by a link or in a file of its own.
  const others = allGames().flatMap(({ key, game }) => (keys.has(key) ? [] : [game.transcript]));
  return brought.map(({ id, digest, game }) => {
    const here = gameAt(PREFIX + id);
    const twin = here ? -1 : others.indexOf(game.transcript);
    if (twin >= 0) others.splice(twin, 1);
    if (twin >= 0 || (here && hasBeenThrough(here, game))) return "known";
    if (!here) return put(id, game, "added");
    if (game.saves.includes(here.edited)) return put(id, game, "continued");
    const fork = `${id}-${digest}`;
    return gameAt(PREFIX + fork) ? "known" : put(fork, game, "forked");
  });
}

/**
 * Whether the game here is the one that was brought, or has gone on from it.
 * @param {Game} here
 * @param {Brought["game"]} brought
 */
function hasBeenThrough(here, { transcript, edited }) {
  // One that had no label was given its key by its text.
  if (edited === null || transcript === here.transcript) return true;
  return [here.edited, ...(here.saves ?? [])].includes(edited);
}

/**
 * @param {string} id
 * @param {Brought["game"]} game
 * @param {Outcome} outcome
 * @returns {Outcome}
 */
function put(id, game, outcome) {
  const edited = game.edited ?? Date.now();
  const saves = [...new Set([...game.saves, edited])];
  const isKept = keep(PREFIX + id, { ...game, edited, updated: edited, saves });
  return isKept ? outcome : "noRoom";
}
