// The kept games on the first screen. The latest that is under way stands above all else.

/** @import { Game, Visit } from "./types.js" */
import { whenPlayedIn } from "./days.js";
import { askForLastingStorage } from "./device.js";
import { showDialog } from "./dialogs.js";
import { all, button, byId, element, iconButton } from "./dom.js";
import { allGames, isInAFile, saveGame } from "./games.js";
import { language, say } from "./preferences.js";
import { remove } from "./storage.js";

const MANY_UNSAVED = 5;

/** On any other screen, it does nothing. */
export function drawShelf() {
  if (!document.getElementById("shelf")) return;
  const games = allGames();
  if (games.length) askForLastingStorage();
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  const whenPlayed = whenPlayedIn(locale);
  const rows = games.map(({ key, game }) => listed(key, game, whenPlayed(game)));
  const current = games.findIndex(({ game }) => game.isUnderWay);
  byId("under-way").replaceChildren(...(current < 0 ? [] : rows.splice(current, 1)));
  byId("games").replaceChildren(...rows);
  for (const part of all(".if-games")) part.hidden = !games.length;
  const unsaved = games.filter(({ game }) => !isInAFile(game)).length;
  byId("unsaved").textContent = unsaved >= MANY_UNSAVED ? say("unsaved", unsaved) : "";
}

/**
 * @param {string} key
 * @param {Game} game
 * @param {string} when
 */
function listed(key, game, when) {
  const about = [
    element("b", "", game.title),
    element("span", "", game.summary),
    element("small", "", `${say(game.job)} · ${when}`),
  ];
  const resume = element("button", "game", ...about);
  /** @type {Visit} */
  const visit = { job: game.job, game: key };
  resume.dataset.tap = JSON.stringify({ go: visit });
  const tool = (/** @type {string} */ name, /** @type {() => void} */ onclick) =>
    iconButton(name, `${say(name)}: ${game.title}`, onclick);
  return element(
    "li",
    "",
    resume,
    tool("download", () => saveGame(key, game).then(drawShelf)),
    tool("delete", () => confirmDeleting(key, game)),
  );
}

/**
 * @param {string} key
 * @param {Game} game
 */
function confirmDeleting(key, game) {
  const destroy = () => {
    remove(key);
    dialog.close();
    drawShelf();
    all("h1")[0].focus();
  };
  const which = element("p", "", `${game.title}: ${game.summary}`);
  const dialog = showDialog(say("confirm"), [which], [button("danger", destroy, say("delete"))], say("keep"));
}
