// A figure for each slot in turn, from a button for each number or digit by digit.

/** @import { Limits } from "../types.js" */
import { all, buttons } from "../dom.js";

/**
 * @param {HTMLFormElement} form
 * @param {{ bounds: Limits[], total: Limits, between: string }} settings
 * @param {(text: string) => void} answer
 */
export function wireFigures(form, { bounds, total, between }, answer) {
  const slots = buttons(".slot", form);
  /** @type {(number | undefined)[]} */
  const figures = slots.map(() => undefined);
  let at = 0;

  /** The most that this slot can have, beside the others. */
  function most() {
    const least = figures.map((figure, slot) => figure ?? bounds[slot].least);
    const others = least.filter((_, slot) => slot !== at);
    const room = (total.most ?? Infinity) - others.reduce((sum, figure) => sum + figure, 0);
    return Math.min(bounds[at].most ?? Infinity, room);
  }
  const fits = (figure = -1) => bounds[at].least <= figure && figure <= most();
  const withDigit = (/** @type {string} */ digit) => Number(`${figures[at] ?? ""}${digit}`);

  function draw() {
    slots.forEach((slot, index) => {
      slot.ariaPressed = String(index === at);
      all("b", slot)[0].textContent = String(figures[index] ?? "?");
    });
    for (const key of buttons(".number", form)) key.disabled = !fits(Number(key.value));
    for (const key of buttons(".digit", form)) key.disabled = withDigit(key.value) > most();
    for (const done of buttons(".done", form)) done.disabled = !fits(figures[at]);
  }

  /** @param {number | undefined} figure */
  function set(figure) {
    figures[at] = figure;
    draw();
  }

  /** @param {number} slot */
  function moveTo(slot) {
    if (!fits(figures[at])) figures[at] = undefined;
    at = slot;
    draw();
  }

  function goOn() {
    const open = figures.indexOf(undefined);
    if (open < 0) answer(figures.join(between));
    else moveTo(open);
  }

  slots.forEach((slot, index) => (slot.onclick = () => moveTo(index)));
  for (const key of buttons(".digit", form)) key.onclick = () => set(withDigit(key.value));
  for (const key of buttons(".erase", form)) {
    key.onclick = () => set(Math.floor((figures[at] ?? 0) / 10) || undefined);
  }
  for (const key of buttons(".number", form)) {
    key.onclick = () => {
      set(Number(key.value));
      goOn();
    };
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    goOn();
  };
  draw();
}
