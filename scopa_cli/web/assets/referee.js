// Asks the referee for a screen, wherever it runs, and shows the wait if there is one.

/** @import { Asked, Line, Restored, Screen } from "./types.js" */
import { byServer } from "./by-server.js";
import { byWorker } from "./by-worker.js";
import { showWaiting } from "./notices.js";
import { config } from "./preferences.js";
import { Trouble } from "./trouble.js";

const UNNOTICED_MS = 400;
const carry = config.engine ? byWorker(config.engine) : byServer;

/** @type {AbortController | undefined} */
let pending;

export const isAsking = () => pending !== undefined;

export function stopAsking() {
  pending?.abort();
  pending = undefined;
  showWaiting({ working: undefined });
  document.body.ariaBusy = "false";
}

/**
 * @param {Asked} asked
 * @returns {Promise<Screen | Restored | undefined>} Nothing if it was stopped. It may throw a Trouble.
 */
export async function ask(asked) {
  stopAsking();
  const body = JSON.stringify(asked);
  if (new Blob([body]).size > config.mostBytes) throw new Trouble("tooLarge");
  const { signal } = (pending = new AbortController());
  document.body.ariaBusy = "true";
  /** @type {Line} */
  let last = {};
  let isNoticed = false;
  const showProgress = () => {
    if (isNoticed && !signal.aborted) {
      showWaiting({ working: { done: last.progress, cancel: stopAsking } });
    }
  };
  const timer = setTimeout(() => {
    isNoticed = true;
    showProgress();
  }, UNNOTICED_MS);
  /** @param {Line} line */
  const onLine = (line) => {
    last = line;
    showProgress();
  };
  const failure = await carry(body, onLine, signal).catch((error) => error);
  clearTimeout(timer);
  if (signal.aborted) return undefined;
  stopAsking();
  if (last.screen) return last.screen;
  throw last.problem ? new Trouble(last.problem, true) : (failure ?? new Trouble("failed"));
}
