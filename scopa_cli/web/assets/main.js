// Starts the page. It holds no rule and no sentence: the referee makes every screen.

import { canLayOut, keepAwake } from "./device.js";
import { dropSecondTap } from "./double-taps.js";
import { hasUnkeptGame } from "./games.js";
import { install, onFirstScreen } from "./installing.js";
import { warn } from "./notices.js";
import { config, say } from "./preferences.js";
import { restoreChosen } from "./restoring.js";
import { drawShelf } from "./shelf.js";
import { onTap } from "./taps.js";
import { catchUp, drawShown, HOME, open, shown, visitInHistory } from "./visits.js";

// Another tab may write hundreds of games at once, and each is an event.
const QUIET_MS = 50;
let redrawing = 0;

addEventListener("click", dropSecondTap, { capture: true });
addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLOptionElement)) onTap(/** @type {Element} */ (target));
});
addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) onTap(target.selectedOptions[0]);
  if (target instanceof HTMLInputElement && target.id === "restore") restoreChosen(target);
});
addEventListener("popstate", async () => {
  await open(visitInHistory(), "replace");
  if (config.engine) onFirstScreen();
});
addEventListener("storage", () => {
  clearTimeout(redrawing);
  if (shown.visit.job === HOME.job) redrawing = setTimeout(drawShelf, QUIET_MS);
  else catchUp();
});
addEventListener("beforeunload", (event) => hasUnkeptGame() && event.preventDefault());
document.addEventListener("visibilitychange", () => keepAwake());

drawShown();
open(visitInHistory(), "replace").then((isShown) => isShown && !canLayOut() && warn(say("tooOld")));
if (config.engine) {
  install(config.engine);
  onFirstScreen();
}
