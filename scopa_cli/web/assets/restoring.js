// Adds the games of a file or a link to those that are kept, and says what came of it.

/** @import { Restored, Written } from "./types.js" */
import { takeIn } from "./backup.js";
import { showDialog } from "./dialogs.js";
import { element } from "./dom.js";
import { chosenFile } from "./files.js";
import { clearWarning, tellOf } from "./notices.js";
import { config, language, say, table } from "./preferences.js";
import { ask } from "./referee.js";
import { drawShelf } from "./shelf.js";

/** @param {HTMLInputElement} opener */
export async function restoreChosen(opener) {
  const written = await chosenFile(opener, config.mostBytes);
  if (written) await restore(written);
}

/** @param {Written | undefined} written */
export async function restore(written) {
  try {
    const asked = { job: "restore", written, table: table(), language: language() };
    const restored = /** @type {Restored | undefined} */ (await ask(asked));
    if (!restored) return;
    const outcomes = takeIn(restored.games);
    clearWarning();
    drawShelf();
    tellOutcome([...outcomes, ...Array(restored.damaged).fill("damaged")], restored.html);
  } catch (error) {
    tellOf(error, () => restore(written));
  }
}

/**
 * @param {string[]} outcomes One for each game.
 * @param {string} faults HTML, in which users' text is escaped already.
 */
function tellOutcome(outcomes, faults) {
  const lines = ["added", "continued", "forked", "known", "noRoom", "damaged"].flatMap((kind) => {
    const count = outcomes.filter((outcome) => outcome === kind).length;
    return count ? [element("p", "", say(kind, count))] : [];
  });
  const reasons = Object.assign(element("div", ""), { innerHTML: faults });
  showDialog(say("yourGames"), [...lines, reasons]);
}
