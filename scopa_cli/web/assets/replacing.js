// Replaces the screen. The pack takes long to draw, so where both screens have it, it stays.

import { all, byId } from "./dom.js";

/** @param {string} html */
export function replaceScreen(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const [screen, fresh] = [byId("screen"), template.content];
  const [oldPack, newPack] = [screen, fresh].map((part) => all(".whole-pack", part)[0]);
  const [oldFaces, newFaces] = [screen, fresh].map((part) => all(".whole-pack .face", part));
  const isSameCard = (/** @type {HTMLElement} */ face, /** @type {number} */ index) =>
    face.firstChild?.isEqualNode(newFaces[index].firstChild);
  if (!oldPack || !newPack || !oldFaces.every(isSameCard)) return screen.replaceChildren(fresh);
  oldFaces.forEach((face, index) => copyAttributes(newFaces[index], face));
  replaceAround(oldPack, newPack);
}

/**
 * Everything but `kept` and its ancestors gives way to what is around `twin`.
 * @param {Element} kept
 * @param {Element} twin
 */
function replaceAround(kept, twin) {
  const [parent, siblings] = [kept.parentElement, [...(twin.parentNode?.children ?? [])]];
  if (!parent) return;
  for (const child of [...parent.children]) if (child !== kept) child.remove();
  kept.before(...siblings.slice(0, siblings.indexOf(twin)));
  kept.after(...siblings.slice(siblings.indexOf(twin) + 1));
  if (!twin.parentElement) return;
  copyAttributes(twin.parentElement, parent);
  replaceAround(parent, twin.parentElement);
}

/**
 * @param {Element} from
 * @param {Element} to
 */
function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) {
    if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  }
}
