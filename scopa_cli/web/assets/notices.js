// What the page itself has to tell: that it is waiting, or that something has gone wrong.

import { button, byId, element } from "./dom.js";
import { say } from "./preferences.js";
import { Trouble } from "./trouble.js";

/**
 * @param {string} text
 * @param {Record<string, (() => void) | undefined>} remedies By the key of each button's word.
 */
export function warn(text, remedies = {}) {
  const offered = Object.entries({ close: clearWarning, ...remedies }).flatMap(([key, remedy]) =>
    remedy ? [button("", remedy, say(key))] : [],
  );
  byId("alert").replaceChildren(element("p", "", text), element("div", "", ...offered.reverse()));
}

/**
 * Says why the referee gave no screen. Any other error is the program's own, and is thrown on.
 * @param {unknown} error
 * @param {() => void} retry
 * @param {() => void} [download]
 */
export function tellOf(error, retry, download) {
  if (!(error instanceof Trouble)) throw error;
  const again = error.message === "updated" ? () => location.reload() : retry;
  if (error.isWorded) warn(error.message, { download });
  else warn(say(error.message), { download, again });
}

export const clearWarning = () => byId("alert").replaceChildren();

/** @type {{ loaded?: number, working?: { done?: number, cancel: () => void } }} */
const waiting = {};
const [label, bar] = [element("span", ""), document.createElement("progress")];
const cancel = button("", () => waiting.working?.cancel());

/** @param {typeof waiting} news The share of the referee that has loaded, or a request's. */
export function showWaiting(news) {
  const { loaded, working } = Object.assign(waiting, news);
  const text = say(loaded === undefined ? "working" : "loading");
  // Only a change is written, or a screen reader would say it at every step.
  if (label.textContent !== text) label.textContent = bar.ariaLabel = text;
  if (cancel.textContent !== say("cancel")) cancel.textContent = say("cancel");
  // A bar that has no value is animated, which takes time from the work itself.
  bar.value = loaded ?? working?.done ?? 0;
  cancel.hidden = !working;
  if (!label.isConnected) byId("wait").append(label, bar, cancel);
  byId("wait").hidden = loaded === undefined && !working;
}
