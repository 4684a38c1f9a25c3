// What the page itself asks or tells, over the screen.

import { button, byId, element } from "./dom.js";
import { say } from "./preferences.js";

/**
 * @param {string} title
 * @param {Node[]} parts
 * @param {HTMLElement[]} buttons They stand after the one that only closes it.
 * @param {string} leave That one's word.
 */
export function showDialog(title, parts, buttons = [], leave = say("close")) {
  const dialog = Object.assign(document.createElement("dialog"), { ariaLabel: title });
  const close = button("", () => dialog.close(), leave);
  dialog.append(element("h2", "", title), ...parts, element("div", "choices", close, ...buttons));
  dialog.onclose = () => dialog.remove();
  byId("screen").append(dialog);
  dialog.showModal();
  // The focus has gone to a button, which may be far down.
  dialog.scrollTop = 0;
  return dialog;
}
