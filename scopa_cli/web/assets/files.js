// Handing over what is on the screen. None of it needs the referee.

import { all } from "./dom.js";

const KINDS = { page: ["html", "text/html"], game: ["yaml", "application/yaml"] };
const KEPT_FOR_MS = 60_000;

/**
 * @param {keyof KINDS} kind
 * @param {string} text
 */
export function addressOf(kind, text) {
  return URL.createObjectURL(new Blob([text], { type: `${KINDS[kind][1]};charset=utf-8` }));
}

/**
 * @param {keyof KINDS} kind
 * @param {string} text
 */
export function download(kind, text) {
  // Swedish writes a date from the year down, and so files sort by it.
  const when = new Date().toLocaleString("sv").slice(0, 16).replace(/\D/g, "-");
  const href = addressOf(kind, text);
  const name = `scopa-${when}.${KINDS[kind][0]}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_MS);
}

/** Where the browser cannot share, the button is not shown. */
export function share() {
  const text = all("article")[0].innerText.replace(/\n{2,}/g, "\n");
  // It is refused only when the player thinks better of it.
  navigator.share({ title: document.title, text }).catch(() => {});
}

/**
 * Prints a page other than the screen, from a frame that is out of sight.
 * @param {string} page
 */
export function printPage(page) {
  all("#printed")[0]?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "printed" });
  frame.onload = () => frame.contentWindow?.print();
  frame.src = addressOf("page", page);
  document.body.append(frame);
}
