// Does what a button says.

/** @import { Preferences, Tap } from "./types.js" */
import { saveAll } from "./backup.js";
import { all } from "./dom.js";
import { printPage, share } from "./files.js";
import { sendLink } from "./links.js";
import { prefer } from "./preferences.js";
import { restore } from "./restoring.js";
import { drawShelf } from "./shelf.js";
import { go, goBack, goHome, make, open, saveShown, shown } from "./visits.js";

const menu = () => /** @type {HTMLDialogElement | undefined} */ (all("header dialog")[0]);

const DEEDS = {
  back: goBack,
  home: goHome,
  menu: () => menu()?.showModal(),
  close: () => {},
  print: () => print(),
  printPage: () => printPage(shown.screen.files.page ?? ""),
  share,
  sendLink: () => sendLink(shown.screen, () => saveShown(shown.screen.files.game ? "game" : "page")),
  saveAll: () => saveAll().then(drawShelf),
  keepWritten: () => restore(writtenOnScreen()),
};

/** @param {Element | null} target */
export function onTap(target) {
  const source = /** @type {HTMLElement | null | undefined} */ (target?.closest("[data-tap]"));
  // A tap on the dialog itself is one beside it.
  if (source || target === menu()) menu()?.close();
  if (!source) return;
  /** @type {Tap} */
  const tap = JSON.parse(source.dataset.tap ?? "");
  if (tap.move) make(tap.move);
  else if (tap.do) DEEDS[tap.do]();
  else if (tap.download) saveShown(tap.download);
  else if (tap.set) choose(tap.set, source);
  else if (tap.go) {
    const written = tap.withWritten ? writtenOnScreen() : undefined;
    go({ ...tap.go, written }, tap.instead ? "replace" : "push");
  }
}

function writtenOnScreen() {
  const text = shown.screen.files.told;
  return text ? { name: "game.yaml", text } : shown.visit.written;
}

/**
 * The settings are drawn again, with the player left where they were.
 * @param {Preferences} wanted
 * @param {HTMLElement} source
 */
async function choose(wanted, source) {
  const { id } = source.closest("details")?.firstElementChild ?? source.closest("[id]") ?? source;
  const { scrollTop } = all("main")[0];
  prefer(wanted);
  if (!(await open(shown.visit, "replace"))) return;
  all("main")[0].scrollTop = scrollTop;
  document.getElementById(id)?.focus({ preventScroll: true });
}
