// The list of kept games on the first screen.

/** @import { Game, Visit } from "./types.js" */
import { all, button, byId, element, iconButton } from "./dom.js";
import { download } from "./files.js";
import { allGames } from "./games.js";
import { language, say } from "./preferences.js";
import { remove } from "./storage.js";

export function drawShelf() {
  const games = allGames();
  byId("shelf").hidden = !games.length;
  byId("games").replaceChildren(...games.map(({ key, game }) => listed(key, game)));
}

/**
 * @param {string} key
 * @param {Game} game
 */
function listed(key, game) {
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  const when = new Date(game.updated).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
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
    tool("download", () => download("game", game.file ?? game.transcript)),
    tool("delete", () => confirmDeleting(key, game)),
  );
}

/**
 * @param {string} key
 * @param {Game} game
 */
function confirmDeleting(key, game) {
  const dialog = Object.assign(document.createElement("dialog"), { ariaLabel: say("confirm") });
  const destroy = () => {
    remove(key);
    dialog.close();
    drawShelf();
    all("h1")[0].focus();
  };
  const spare = button("", () => dialog.close(), say("keep"));
  dialog.append(
    element("h2", "", say("confirm")),
    element("p", "", `${game.title}: ${game.summary}`),
    element("div", "choices", spare, button("danger", destroy, say("delete"))),
  );
  dialog.onclose = () => dialog.remove();
  byId("screen").append(dialog);
  dialog.showModal();
}
