// Cards to tap. The answer goes as soon as no more can be picked.

/** @import { Limits } from "../types.js" */
import { buttons } from "../dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Map<string, string[]>} What was picked for each question, should it come again. */
const remembered = new Map();

/**
 * @param {HTMLFormElement} form
 * @param {{ spreads: Limits[], leastWeight: number, between: string, picked: string[],
 *   key?: string }} settings
 * @param {(text: string) => void} answer
 */
export function wirePick(form, { spreads, leastWeight, between, picked, key }, answer) {
  const before = (key && remembered.get(key)) || picked;
  const cards = buttons(".face:enabled", form);
  const isPicked = (/** @type {HTMLElement} */ card) => card.ariaPressed === "true";
  const pickedFrom = (/** @type {number} */ spread) =>
    cards.filter((card) => isPicked(card) && Number(card.dataset.spread) === spread);
  const send = () => answer(cards.filter(isPicked).map((card) => card.value).join(between));

  /** @param {HTMLButtonElement} card */
  function toggle(card) {
    const spread = Number(card.dataset.spread);
    const others = pickedFrom(spread);
    // One card too many takes the place of another.
    const isOneTooMany = !isPicked(card) && others.length === spreads[spread].most;
    if (isOneTooMany) others[0].ariaPressed = "false";
    card.ariaPressed = String(!isPicked(card));
    if (key) remembered.set(key, cards.filter(isPicked).map((each) => each.value));
    showDone();
    const isFull = spreads.every(({ most }, index) => pickedFrom(index).length === most);
    // Among several, the card that gave way was only a guess.
    if (isFull && !(isOneTooMany && others.length > 1)) send();
  }

  /** A card is offered while the other spreads can make up the weight. Each gives one card. */
  function offerOnlyHeavyEnough() {
    const weightOf = (/** @type {HTMLElement} */ card) => Number(card.dataset.weight);
    const heaviest = spreads.map((_, spread) => {
      const picked = pickedFrom(spread);
      const all = cards.filter((card) => Number(card.dataset.spread) === spread);
      return Math.max(...(picked.length ? picked : all).map(weightOf));
    });
    const most = heaviest.reduce((sum, weight) => sum + weight);
    for (const card of cards) {
      card.disabled = most - heaviest[Number(card.dataset.spread)] + weightOf(card) < leastWeight;
    }
  }

  function showDone() {
    const count = cards.filter(isPicked).length;
    const isEnough = spreads.every(({ least }, index) => pickedFrom(index).length >= least);
    for (const done of buttons(".done", form)) {
      done.disabled = !count || !isEnough;
      done.dataset.count = count ? `(${count})` : "";
      if (before.length) done.hidden = false;
    }
    // It would throw away the cards that are picked.
    for (const none of buttons(".empty", form)) none.disabled = count > 0;
    if (leastWeight) offerOnlyHeavyEnough();
  }

  for (const card of cards) {
    card.ariaPressed = String(before.includes(card.value));
    card.onclick = () => toggle(card);
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  (form.parentElement ?? form).onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    nextCard(cards.filter((card) => !card.disabled), ARROWS[event.key])?.focus();
  };
  showDone();
}

/**
 * The nearest card in that direction from the one that has the focus, or else the first.
 * @param {HTMLElement[]} cards
 * @param {[number, number]} direction
 */
function nextCard(cards, [x, y]) {
  const from = cards.find((card) => card === document.activeElement)?.getBoundingClientRect();
  if (!from) return cards[0];
  const ahead = cards.flatMap((card) => {
    const { left, top } = card.getBoundingClientRect();
    const [across, down] = [left - from.left, top - from.top];
    const [along, aside] = [across * x + down * y, Math.abs(across * y + down * x)];
    return along > 1 ? [{ card, distance: along + 3 * aside }] : [];
  });
  return ahead.sort((one, other) => one.distance - other.distance)[0]?.card;
}
