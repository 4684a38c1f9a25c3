// Where the player is. Each screen is an entry of the history, so Back and reloading just work.

/** @import { Game, Move, Screen, Visit } from "./types.js" */
import { backupText } from "./backup.js";
import { dayOf } from "./days.js";
import { keepAwake } from "./device.js";
import { draw } from "./drawing.js";
import { saveFile } from "./files.js";
import { gameAt, keep, newKey, saveGame } from "./games.js";
import { addressWith, linkOpened } from "./links.js";
import { clearWarning, tellOf, warn } from "./notices.js";
import { config, language, learnt, rememberLearnt, say, table } from "./preferences.js";
import { ask, isAsking, stopAsking } from "./referee.js";
import { drawShelf } from "./shelf.js";

/** @typedef {"push" | "replace"} Entry What a visit does to the history. */

/** @type {Visit} */
export const HOME = { job: "home" };
/** What is on the screen, and when its game was last written as far as this tab knows. */
export const shown = { visit: HOME, screen: homeScreen(), updated: 0 };
/** @type {string | undefined} */
let knownUnkept;
const REST_MS = 120;
let writingPlace = 0;

/**
 * @param {Visit} visit
 * @param {Entry} entry
 */
export function go(visit, entry = "push") {
  const soFar = visit.job === "drill" && { learnt: learnt() };
  return open({ seed: Math.floor(Math.random() * 2 ** 31), ...soFar, ...visit }, entry);
}

/**
 * That of this entry. A link that has just been opened is given the first screen to go back to.
 * @returns {Visit}
 */
export function visitInHistory() {
  const link = linkOpened();
  if (link && link !== history.state?.link) {
    history.replaceState({ ...HOME, depth: 0 }, "", addressWith(undefined));
    history.pushState({ job: "link", link, depth: 1 }, "", addressWith(link));
  }
  return history.state ?? HOME;
}

export function goHome() {
  const depth = history.state?.depth ?? 0;
  // A browser forgets the oldest entries of a long history.
  if (depth > 0 && depth < history.length) history.go(-depth);
  else open(HOME, "replace");
}

export const goBack = () => (history.state?.depth ? history.back() : goHome());

/** @param {Move} move */
export async function make(move) {
  // A second tap before the next question has come was not meant for it.
  if (isAsking() || (await catchUp())) return;
  // Once there is an answer, the settings that it was given under go with it.
  const visit = { table: table(), ...shown.visit };
  await open(visit, shown.screen.backUndoes ? "push" : "replace", move);
}

/** Whether another tab has gone on with this game, which is then shown as it now stands. */
export async function catchUp() {
  const game = gameAt(shown.visit.game);
  if (!game || game.updated === shown.updated) return false;
  if (await open(shown.visit, "replace")) warn(say("changedElsewhere"));
  return true;
}

/**
 * @param {Visit} visit
 * @param {Entry} entry
 * @param {Move} [move]
 * @returns {Promise<boolean>} Whether it is shown. If not, the screen stays as it was.
 */
export async function open(visit, entry, move) {
  if (visit.job === HOME.job) {
    stopAsking();
    show(homeScreen(), HOME, entry);
    return true;
  }
  // A game that is being played here outlives its deletion in another tab.
  const game = gameAt(visit.game) ?? (move && gameOf(shown.screen, visit));
  if (visit.game && !game) {
    await open(HOME, "replace");
    warn(say("gone"));
    return false;
  }
  try {
    const stored = game && { talk: game.talk, transcript: game.transcript };
    // All the games are too much to keep in the history, and may have changed since.
    const shelf = visit.job === "stats" && { written: { name: "games.yaml", text: backupText() } };
    const now = { language: language(), today: dayOf(Date.now()) };
    const asked = { table: table(), learnt: learnt(), ...visit, ...stored, ...shelf, ...move, ...now };
    const screen = /** @type {Screen | undefined} */ (await ask(asked));
    const latest = gameAt(visit.game);
    if (screen && game && latest && latest.updated !== game.updated) {
      // Another tab has gone on with the game meanwhile, and this screen must not write over that.
      const isShown = await open(visit, entry);
      if (isShown && move) warn(say("changedElsewhere"));
      return isShown;
    }
    if (screen && (game || screen.kept)) showGame(screen, visit, entry, game, move);
    else if (screen) show(screen, { ...visit, talk: screen.talk }, entry);
    // Going back to an old answer must not undo what has been learnt since.
    if (screen?.learnt && move) rememberLearnt(screen.learnt);
    if (screen?.goesOn) open(shown.visit, "replace", screen.goesOn);
    return Boolean(screen);
  } catch (error) {
    const retry = () => (move ? make(move) : open(visit, entry));
    const download = game ? () => saveGame(visit.game ?? "", game) : undefined;
    tellOf(error, retry, shown.screen.files.game ? () => saveShown("game") : download);
    return false;
  }
}

/** @param {"page" | "game"} kind */
export function saveShown(kind) {
  const { visit, screen } = shown;
  const game = kind === "game" && gameAt(visit.game);
  return game ? saveGame(visit.game ?? "", game) : saveFile(kind, screen.files[kind] ?? "", screen.occasion);
}

/**
 * @param {Screen} screen
 * @param {Visit} visit
 * @param {Entry} entry
 * @param {Game | undefined} stored
 * @param {Move | undefined} move
 */
function showGame(screen, visit, entry, stored, move) {
  const key = visit.game ?? newKey();
  const updated = stored && !move ? stored.updated : Date.now();
  // Opening a deal is a move too, but the game is then still the one that was saved.
  const isAsStored = stored && (!move || stored.transcript === screen.kept?.transcript);
  const times = { updated, edited: isAsStored ? stored.edited : updated, saves: gameAt(key)?.saves };
  const game = /** @type {Game} */ ({ ...gameOf(screen, visit), ...times });
  const isKept = keep(key, game);
  show(screen, { job: visit.job, game: key }, entry);
  shown.updated = game.updated;
  if (isKept || knownUnkept === key) return;
  warn(say("notKept"), {
    close: () => {
      knownUnkept = key;
      clearWarning();
    },
    download: () => saveGame(key, game),
  });
}

/**
 * @param {Screen} screen
 * @param {Visit} visit
 * @returns {Game | undefined}
 */
function gameOf({ kept, talk }, { job }) {
  const now = Date.now();
  return kept ? { job, ...kept, talk, updated: now, edited: now } : undefined;
}

/**
 * @param {Screen} screen
 * @param {Visit} visit
 * @param {Entry} entry
 */
function show(screen, visit, entry) {
  const depth = (history.state?.depth ?? 0) + Number(entry === "push");
  Object.assign(shown, { screen, visit: { ...visit, depth: visit === HOME ? 0 : depth } });
  if (entry === "push") history.pushState(shown.visit, "", addressWith(visit.link));
  else if (!isSame(history.state, shown.visit)) {
    // Safari limits how often this may be done, and a game's entry never changes.
    history.replaceState(shown.visit, "", addressWith(visit.link));
  }
  keepAwake(Boolean(visit.game));
  clearWarning();
  drawShown();
}

/** At the start, that is the first screen, which stays until the referee has another. */
export function drawShown() {
  draw(shown.screen, shown.visit, {
    answer: (answer) => make({ answer }),
    // A list that is mended keeps its own rules.
    hand: (next) => go({ ...next, talk: shown.visit.talk }, shown.visit.written ? "replace" : "push"),
    remember: (draft) => history.replaceState(Object.assign(shown.visit, { draft }), ""),
    keepPlace,
  });
  drawShelf();
}

/**
 * A drag of the replay's slider passes more places than Safari lets a page write down.
 * @param {string} place
 */
function keepPlace(place) {
  const visit = Object.assign(shown.visit, { place });
  clearTimeout(writingPlace);
  writingPlace = setTimeout(() => shown.visit === visit && history.replaceState(visit, ""), REST_MS);
}

/** @returns {Screen} */
function homeScreen() {
  const byPack = config.homes[language()];
  return { title: "", html: byPack[table().pack] ?? Object.values(byPack)[0], files: {} };
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
