// An export starts its referee at once, and then has itself kept for use without a connection.

/** @import { Engine } from "./types.js" */
import { ready } from "./by-worker.js";
import { hasUnkeptGame } from "./games.js";
import { clearWarning, tellOf } from "./notices.js";
import { say } from "./preferences.js";
import { isAsking } from "./referee.js";
import { HOME, shown } from "./visits.js";

let isOutdated = false;

/** @param {Engine} engine */
export async function install(engine) {
  // A later visit looks for a new export even if this one cannot start.
  const isInstalled = Boolean(navigator.serviceWorker?.controller);
  if (isInstalled) keepForOffline();
  // It may now drop the earlier exports, if this is the latest and no other page is open.
  navigator.serviceWorker?.controller?.postMessage(engine.app);
  try {
    await ready(engine);
  } catch (error) {
    const again = () => {
      clearWarning();
      if (isOutdated) location.reload();
      else install(engine);
    };
    return tellOf(error, again);
  }
  // By now the large files are in the browser's cache, and are not fetched twice.
  if (!isInstalled) keepForOffline();
}

/** A new export takes over on the first screen, where nothing is half done. */
export function onFirstScreen() {
  if (shown.visit.job !== HOME.job) return;
  if (isOutdated && !hasUnkeptGame() && !isAsking()) location.reload();
  const note = document.getElementById("offline");
  if (note && navigator.serviceWorker?.controller) note.textContent = say("offline");
}

function keepForOffline() {
  // Without https there are no service workers, and the page works only with a connection.
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let wasKept = Boolean(workers.controller);
  workers.oncontrollerchange = () => {
    isOutdated = wasKept;
    wasKept = true;
    onFirstScreen();
  };
  // With no connection or no room, the next visit tries again.
  workers
    .register("offline.js")
    .then((kept) => kept.update())
    .catch(() => {});
}
