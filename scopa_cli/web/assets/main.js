// Starts the page. It holds no rule and no sentence: the referee makes every screen.

import { dropSecondTap } from "./double-taps.js";
import { hasUnsavedGame } from "./games.js";
import { install, onFirstScreen } from "./installing.js";
import { config } from "./preferences.js";
import { drawShelf } from "./shelf.js";
import { onTap } from "./taps.js";
import { catchUp, drawShown, HOME, open, shown } from "./visits.js";

addEventListener("click", dropSecondTap, { capture: true });
addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLOptionElement)) onTap(/** @type {Element} */ (target));
});
addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) onTap(target.selectedOptions[0]);
});
addEventListener("popstate", async () => {
  await open(history.state ?? HOME, "replace");
  if (config.engine) onFirstScreen();
});
addEventListener("storage", () => (shown.visit.job === HOME.job ? drawShelf() : catchUp()));
addEventListener("beforeunload", (event) => hasUnsavedGame() && event.preventDefault());

drawShown();
open(history.state ?? HOME, "replace");
if (config.engine) {
  install(config.engine);
  onFirstScreen();
}
